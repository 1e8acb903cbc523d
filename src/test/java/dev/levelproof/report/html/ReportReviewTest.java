package dev.levelproof.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Outcome;
import dev.levelproof.level.Result;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Unit;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** What {@code --review} finds, on a level's page. */
final class ReportReviewTest extends InChromium {
    private static final String STORED = ".stage-column > .card:nth-child(2)";

    private static Path page;

    @BeforeAll
    static void write(@TempDir Path out) throws IOException {
        String board = "########\n#      #\n#@$ .  #\n#  ###*#\n########\n";
        Result shortcut = RunInMemory.judgedPack("a.sok", board + "\nSolution\nRurrdLulldRR\n")
                .get(0);
        Result plain = RunInMemory.judgedPack("b.sok", board).get(0);
        Outcome detour = Outcome.solved(new Solution.Moves("udRR", Unit.PUSHES), List.of());
        page = HtmlReport.write(
                RunInMemory.of(List.of(shortcut, new Result(plain.level(), detour, plain.findings(), false, 0))), out);
    }

    @Test
    void aSolutionThatWalksOverUnusedFloorGivesWayToOneThatDoesNot() {
        browser.open(page, Wording.link("b.sok", 1));
        browser.shows(".banner, .lurd", "Solution without the unused floor: 2 pushes", "RR");

        browser.press(Keys.END);
        browser.hasPieces("player", "2,3");
        browser.hasPieces("idle-box", "3,6");
        browser.find(".stage .board [href='#unused-floor']");
    }

    @OnEachScreen
    void aShortcutPlaysBesideTheStoredSolution() {
        browser.open(page, Wording.link("a.sok", 1));

        browser.shows(".banner .sentence", "Shortcut: 2 pushes", "Stored solution: 4 pushes");
        hasKeys("Shortcut: 2 pushes");
        browser.shows(".lurd", "RR", "RurrdLulldRR");
        browser.hasPieces("shortcut", "2,3");
        browser.hasPieces("idle-box", "3,6");
        browser.hasPieces("unused-floor", "1,1", "1,2", "1,3", "1,4", "1,5", "1,6", "2,5", "2,6");
        browser.hasPieces("fault");
        boolean sideBySide = browser.find(".stage-column > .card").getRect().y
                == browser.find(STORED).getRect().y;
        assertThat(sideBySide).isEqualTo(screen == Screen.DESKTOP);

        browser.press(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
        browser.hasPieces("player", "2,3", "2,1");
        browser.click(STORED + " .viewport");
        hasKeys("Stored solution: 4 pushes");
        browser.press(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
        browser.hasPieces("player", "2,3", "1,2");
    }

    private static void hasKeys(String banner) {
        String marked = "[...document.querySelectorAll('.keys-mark')]"
                + ".filter(e => e.checkVisibility({visibilityProperty: true})).map(e => e.previousSibling.textContent)";
        browser.becomes("the board that has the keys", () -> browser.evaluate(marked), List.of(banner));
    }
}
