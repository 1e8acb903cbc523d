package dev.levelproof.report.html;

import static dev.levelproof.report.html.RunInMemory.judged;
import static dev.levelproof.report.html.RunInMemory.placed;
import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Game;
import dev.levelproof.level.Note;
import dev.levelproof.level.Result;
import dev.levelproof.level.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The player under a ruleset. */
final class ReportRulesetTest extends InChromium {
    /** The second box crosses the pit that the first has filled. */
    private static final String BOARD = """
            #######
            #@$^^E#
            # $ ###
            #   ###
            #######
            """;

    /** Each is another level, or none, without its notes. */
    private static final List<Result> TO_COPY = List.of(
            placed(judged(Game.SOKOBAN, BOARD, new Note("Win", "exit", 1)), "copy", 1, "Pits"),
            placed(judged(Game.SOKOBAN, "\n @$ .", new Note("Edge", "wall", 1)), "copy", 2, "No walls"),
            placed(
                    judged(
                            Game.BOMB,
                            "######\n#@B.@#\n######",
                            new Note("Mode", "arena", 1),
                            new Note("Retreat", "no", 1)),
                    "copy",
                    3,
                    "Arena"),
            placed(judged(Game.BOMB, "######\n#@.BG#\n######", new Note("Bombs", "1", 1)), "copy", 4, "One short"));

    private static Path page;

    @BeforeAll
    static void write(@TempDir Path out) throws IOException {
        List<Result> results = List.of(
                placed(judged(Game.SOKOBAN, BOARD, new Note("Win", "exit", 1)), "a.sok", 1, "Pits"),
                placed(judged(Game.SOKOBAN, BOARD), "a.sok", 2, "No note"));
        page = HtmlReport.write(
                RunInMemory.of(Stream.concat(results.stream(), TO_COPY.stream()).toList()), out);
    }

    @OnEachScreen
    void boxesFillPitsAndComeBackWhenThatIsUndone() {
        browser.open(page, Wording.link("a.sok", 1));
        browser.hasPieces("exit", "1,5");
        browser.shows(".premise", "To win, stand on an exit; boxes may be left over and pits may stay open.");
        browser.shows(".named", "Pit", "Filled pit", "Exit");
        browser.click("[aria-label='To the end']");
        assertThat(browser.find(CAPTION).getText()).endsWith("Won");
        browser.hasPieces("player", "1,5");
        browser.hasPieces("pit-filled", "1,3", "1,4");
        browser.hasPieces("box");

        browser.click("[aria-label='To the start']");
        browser.hasPieces("pit", "1,3", "1,4");
        browser.hasPieces("box", "1,2", "2,2");
    }

    @Test
    void withoutTheNoteTheSymbolsAreShownAsTyped() {
        browser.open(page, Wording.link("a.sok", 2));

        browser.shows(".stage .stray", "^", "^", "E");
        browser.hasPieces("pit");
    }

    @Test
    void aCopiedBoardIsJudgedAsTheLevelWas() {
        browser.open(page, Wording.link("copy", 1));
        for (Result original : TO_COPY) {
            browser.shows("#level h1", original.level().title());
            List<Result> pasted = RunInMemory.judgedPack("pasted.txt", browser.copyWith(COPY_BOARD));

            assertThat(original.verdict()).isNotEqualTo(Verdict.INVALID);
            assertThat(pasted).map(Result::verdict).containsExactly(original.verdict());
            assertThat(pasted.get(0).outcome().solution())
                    .isEqualTo(original.outcome().solution());
            browser.press("]");
        }
    }
}
