package dev.levelproof.report.html;

import static dev.levelproof.report.html.RunInMemory.judged;
import static dev.levelproof.report.html.RunInMemory.placed;
import static dev.levelproof.report.html.RunInMemory.withFindings;
import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Game;
import dev.levelproof.level.Note;
import dev.levelproof.level.Result;
import dev.levelproof.level.Severity;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** How bomb maps are drawn and played. */
final class ReportBombTest extends InChromium {

    private static final Note RETREAT = new Note("Retreat", "yes", 1);
    private static final Note RANGE_1 = new Note("Range", "1", 1);

    private static Path page;

    @BeforeAll
    static void write(@TempDir Path out) throws IOException {
        List<Result> maps = List.of(
                judged(Game.BOMB, "#@.B#"),
                judged(Game.BOMB, "G@..", RETREAT, RANGE_1),
                judged(Game.BOMB, "G.#\nG@G\n#.#", RETREAT, RANGE_1),
                judged(Game.BOMB, "@GGGBG", new Note("Kills", "3", 1)),
                judged(Game.BOMB, "@GX"),
                judged(Game.BOMB, "@B.@", new Note("Mode", "arena", 1), new Note("Retreat", "no", 1), RANGE_1),
                withFindings(
                        judged(Game.BOMB, "@B.@", new Note("Mode", "arena", 1), new Note("Retreat", "no", 1)),
                        at("near-duplicate", new Cell(0, 2)),
                        at("unfair-start", new Cell(0, 0), new Cell(0, 3))));
        page = HtmlReport.write(
                RunInMemory.of(IntStream.range(0, maps.size())
                        .mapToObj(i -> placed(maps.get(i), "maps.bomb", i + 1, "Map"))
                        .toList()),
                out);
    }

    @Test
    void anInvalidMapHasItsPlayer() {
        open(1);

        browser.hasPieces("player", "0,1");
    }

    @Test
    void underRetreatThePlayerWaitsInCoverAndTheRulesAreNamed() {
        open(2);
        browser.press(Keys.ARROW_RIGHT);

        browser.hasPieces("bomb", "0,1");
        browser.hasPieces("player", "0,3");
        browser.shows(".premise");
        browser.shows(".facts div:nth-last-child(2) dd", "Range: 1, Retreat: yes, Kills: all, Bombs: unlimited");
    }

    @Test
    void aCellThatLacksCoverIsNotCalledOutOfReach() {
        open(3);

        browser.shows(
                ".overlays label",
                "No cover from a bomb here",
                "2Kills of a first bomb",
                "Best spot",
                "Best without cover");
        browser.shows(".card:not(:has(.plan)) .figures small", "best, at (0,1)", "best without cover, at (1,1)");
    }

    @Test
    void aWinSaysWhyEnemiesRemainAndWhyThePlayerTakesNoCover() {
        open(4);
        browser.press(Keys.END);

        browser.shows(CAPTION, "Won with 1 bomb · 1 enemy left, as the map asks for only 3 kills");
        browser.hasPieces("enemy", "0,5");
        assertThat(browser.find(".premise").getText()).contains("blasts do not hurt the player");
    }

    @OnEachScreen
    void aLineOfThePlanBringsTheBoardIntoViewWithThePlayerAtTheExit() {
        open(5);
        browser.hasPieces("exit", "0,2");
        browser.hasPieces("brick", "0,2");
        browser.resize(screen.width, 480);
        browser.click(".plan button:last-child");

        browser.shows(CAPTION, "Won with 1 bomb · at the exit (0,2)");
        browser.hasPieces("brick");
        browser.hasPieces("player", "0,2");
        browser.hasInView(".stage [href='#player']");
    }

    @Test
    void anArenaIsPlayedFromEachStartInTurn() {
        open(6);
        browser.hasPieces("player", "0,0", "0,3");
        browser.shows(
                ".plan :is(h3, b)", "From (0,0) · 1 bomb", "(0,0)", "(0,3)", "From (0,3) · 1 bomb", "(0,2)", "(0,0)");
        browser.press(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
        browser.shows(CAPTION, "From (0,0) · Reaches every rival with 1 bomb");
        browser.hasPieces("brick");
        browser.hasPieces("player", "0,3", "0,3");

        browser.press(Keys.ARROW_RIGHT);
        browser.shows(CAPTION, "From (0,3) · Bomb 1 of 1 · 1 brick");
        browser.hasPieces("brick", "0,1");
        browser.hasPieces("bomb", "0,2");
        browser.hasPieces("player", "0,0", "0,3");
    }

    @Test
    void aMapSaysWhatWinsUnlessThatIsJustToKillEveryEnemy() {
        open(4);
        assertThat(browser.find(".premise").getText()).startsWith("To win, kill 3 enemies. ");
        open(5);
        assertThat(browser.find(".premise").getText()).startsWith("To win, kill every enemy and reach an exit. ");
        browser.shows(".named", "Exit");
        open(6);
        assertThat(browser.find(".premise").getText()).startsWith("To win, reach every other start. ");
        open(1);
        browser.shows(".premise");
    }

    @Test
    void marksOfDesignStayWhileThePlanPlaysAndAreNotDrawnAsFaults() {
        open(7);
        browser.hasPieces("fault");
        browser.press(Keys.END);
        browser.hasPieces("near-duplicate", "0,2");
        browser.hasPieces("unfair-start", "0,0", "0,3");

        browser.open(page, "#levels?rule=unfair-start");
        browser.find("tbody .thumbnail [href='#player']");
        browser.shows("tbody .thumbnail [href='#fault']");
    }

    private static Finding at(String rule, Cell... cells) {
        return new Finding(rule, Severity.NOTE, rule, List.of(cells), Finding.AT_BOARD, Finding.Excuse.NONE, null);
    }

    private void open(int index) {
        browser.open(page, Wording.link("maps.bomb", index));
        browser.find(".stage .board");
    }
}
