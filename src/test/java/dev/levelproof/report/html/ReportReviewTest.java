package dev.levelproof.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.judge.loop.JudgingLoop;
import dev.levelproof.judge.policy.Policy;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Result;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.rule.OptIn;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** What {@code --review} finds, on a level's page. */
final class ReportReviewTest extends OnEachScreen {
    private static final String STORED = ".stage-column > .card:nth-child(2)";

    @Test
    void aShortcutPlaysBesideTheStoredSolution(@TempDir Path out) throws IOException {
        Level level = Level.of(Game.SOKOBAN, List.of("########", "#      #", "#@$ .  #", "#  ###*#", "########"))
                .withSolutions(List.of(new StoredSolution("", "RurrdLulldRR", 6)));
        List<Result> results = JudgingLoop.judgeAll(
                List.of(level),
                Budget.ofEffort(100_000),
                Optimize.AUTO,
                Policy.DEFAULT.withOptIns(Set.of(OptIn.REVIEW)));
        browser.open(HtmlReport.write(RunInMemory.of(results), out), Wording.link("-", 1));

        browser.shows(".banner", "Shortcut: 2 pushes", "Stored solution: 4 pushes");
        browser.shows(".lurd", "RR", "RurrdLulldRR");
        browser.hasPieces("shortcut", "2,3");
        browser.hasPieces("idle-box", "3,6");
        browser.hasPieces("unused-floor", "1,1", "1,2", "1,3", "1,4", "1,5", "1,6", "2,5", "2,6");
        browser.hasPieces("fault");
        boolean sideBySide = browser.find(".stage").getRect().y
                == browser.find(STORED + " .stage").getRect().y;
        assertThat(sideBySide).isEqualTo(screen == Screen.DESKTOP);

        browser.press(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
        browser.hasPieces("player", "2,3", "2,1");
        browser.click(STORED + " .viewport");
        browser.press(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
        browser.hasPieces("player", "2,3", "1,2");
    }
}
