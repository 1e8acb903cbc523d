package dev.levelproof.report.html;

import static dev.levelproof.report.html.RunInMemory.judged;
import static dev.levelproof.report.html.RunInMemory.placed;

import dev.levelproof.level.Game;
import dev.levelproof.level.Note;
import dev.levelproof.level.Result;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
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

    private static Path page;

    @BeforeAll
    static void write(@TempDir Path out) throws IOException {
        List<Result> results = List.of(
                placed(judged(Game.SOKOBAN, BOARD, new Note("Win", "exit", 1)), "a.sok", 1, "Pits"),
                placed(judged(Game.SOKOBAN, BOARD), "a.sok", 2, "No note"));
        page = HtmlReport.write(RunInMemory.of(results), out);
    }

    @Test
    void boxesFillPitsAndComeBackWhenThatIsUndone() {
        browser.open(page, Wording.link("a.sok", 1));
        browser.hasPieces("exit", "1,5");
        browser.click("[aria-label='To the end']");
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
}
