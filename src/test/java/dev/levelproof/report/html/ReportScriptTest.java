package dev.levelproof.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Outcome;
import dev.levelproof.level.Result;
import dev.levelproof.level.Solution;
import dev.levelproof.puzzlescript.IceGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** PuzzleScript levels, in their game's sprites. */
final class ReportScriptTest extends InChromium {
    private static final String STAGE = ".stage canvas";
    private static final String BACKGROUND = "16,32,48";
    private static final String BOX = "255,0,0";

    private static Path page;

    @BeforeAll
    static void write(@TempDir Path out) throws IOException {
        List<Result> results = new ArrayList<>(RunInMemory.judgedPack("ice.txt", IceGame.text(IceGame.SLIDE, """
                #######
                #PB~~G#
                #######

                (Needs: Ice)
                ########
                #......#
                #PB~~G.#
                #......#
                #......#
                ########

                #####
                #P?G#
                #####
                """)));
        Result first = results.get(0);
        Outcome wandering = Outcome.solved(new Solution.Inputs("u".repeat(70_000) + "r", 1), List.of());
        results.add(new Result(first.level().inPack("long.txt"), wandering, List.of(), false, 0));
        page = HtmlReport.write(RunInMemory.of(results), out);
    }

    @OnEachScreen
    void aSolutionPlaysForwardAndBackInTheGamesColours() {
        browser.open(page, Wording.link("ice.txt", 1));
        hasColour(STAGE, 1, 2, BOX);
        // The player's middle pixel is transparent, and the goal is half so.
        hasColour(STAGE, 1, 1, BACKGROUND);
        assertThat(colourAt(STAGE, 1, 5).toString()).matches("[78],14[34],2[34]");

        browser.press(Keys.END);
        browser.shows(CAPTION, "Move 1 of 1 · Won");
        hasColour(STAGE, 1, 2, BACKGROUND);
        hasColour(STAGE, 1, 5, BOX);
        browser.click(".stage .in-sprites");
        browser.shows(".pointed", "Ice, Background (1,3)");

        browser.press(Keys.HOME);
        hasColour(STAGE, 1, 2, BOX);
        browser.shows("#caveat", "This is an estimate, not fitted to these rules.");
    }

    @Test
    void theSolutionThatSkipsANeedPlaysFirst() {
        browser.open(page, Wording.link("ice.txt", 2));
        browser.shows(".banner > :first-child", "won without Ice", "Solution");

        browser.press(Keys.END);
        hasColour(STAGE, 2, 5, BOX);
        assertThat(browser.texts(CAPTION).get(0)).asString().matches("Move (\\d\\d) of \\1 · Won");
    }

    @Test
    void theTableCountsMovesAndHasThumbnails(@TempDir Path downloads) throws IOException {
        CSVRecord first =
                ReportTableTest.download(page, "#levels?sort=order", downloads).get(0);

        assertThat(List.of(first.get("pushes"), first.get("moves"), first.get("optimal")))
                .containsExactly("", "1", "moves");
        browser.shows("tr:first-child td:nth-child(5)", "1 movefewest moves");
        browser.shows("tr:first-child .rating + small", "estimate");
        hasColour("tbody canvas", 1, 2, BOX);
        assertThat(browser.texts("tr:nth-child(3) .stray").toString()).contains("#, P, ?, G, #");
    }

    @Test
    void spritesAreStoredOnceAndAVeryLongSolutionIsCutShort() throws IOException {
        assertThat(Files.readString(page)).containsOnlyOnce("\"Background\"");

        browser.open(page, Wording.link("long.txt", 1));
        assertThat(browser.find(".premise").getText())
                .matches("The report has room for [\\d,]+ of these 70,001 moves.*");
        browser.press(Keys.END);
        assertThat(browser.find(CAPTION).getText()).doesNotContain("Won");
    }

    private static void hasColour(String canvas, int row, int col, String colour) {
        browser.becomes("the colour of a cell", () -> colourAt(canvas, row, col), colour);
    }

    /** Of the middle pixel of a sprite's second row. */
    private static Object colourAt(String canvas, int row, int col) {
        return browser.evaluate(
                "(copy => (copy.drawImage(arguments[0], -arguments[1], -arguments[2]), copy.getImageData(0, 0, 1, 1)))"
                        + "(new OffscreenCanvas(1, 1).getContext('2d')).data.slice(0, 3).join()",
                browser.find(canvas),
                5 * col + 3,
                5 * row + 2);
    }
}
