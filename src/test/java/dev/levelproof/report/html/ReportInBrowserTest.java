package dev.levelproof.report.html;

import static dev.levelproof.report.html.RunInMemory.judged;
import static dev.levelproof.report.html.RunInMemory.placed;
import static dev.levelproof.report.html.RunInMemory.withFindings;
import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Difficulty;
import dev.levelproof.level.Game;
import dev.levelproof.level.Note;
import dev.levelproof.level.Result;
import dev.levelproof.level.Verdict;
import dev.levelproof.report.html.RunView.Change;
import dev.levelproof.report.html.RunView.Totals;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** The report as a designer uses it: opened from a file, with mouse and keyboard. */
final class ReportInBrowserTest extends InChromium {
    private static Path page;

    @BeforeAll
    static void write(@TempDir Path out) throws IOException {
        Result expected = judged(Game.SOKOBAN, "#####\n#$@.#\n#####", new Note("Expect", "DEAD_START", 4));
        List<Result> results = List.of(
                placed(Samples.CORRIDOR, "town.sok", 1, "Corridor"),
                placed(withFindings(Samples.ROOM, Samples.finding("difficulty-spike")), "town.sok", 2, "Room"),
                placed(Samples.CORRIDOR, "town.sok", 3, "Lane 10"),
                placed(Samples.CORRIDOR, "town.sok", 4, "Lane 9"),
                placed(Samples.CORNERED, "town.sok", 7, "Cornered"),
                placed(expected, "odd.sok", 1, null),
                placed(Samples.STRAY_SYMBOL, "odd.sok", 2, "Stray"),
                placed(Samples.AMBUSH, "war.bomb", 1, "Ambush"));
        RunInMemory run = RunInMemory.of(results)
                .after(
                        List.of(
                                new Change(
                                        Change.Kind.REMOVED,
                                        "town.sok",
                                        8,
                                        80,
                                        "Gone",
                                        "is gone",
                                        List.of(),
                                        List.of()),
                                new Change(
                                        Change.Kind.BROKEN,
                                        "town.sok",
                                        7,
                                        70,
                                        "Cornered",
                                        "is lost now",
                                        List.of(new Cell(1, 1)),
                                        List.of())),
                        List.of(
                                new Totals(1, Instant.EPOCH, true, Map.of(Verdict.SOLVED, 9L), null),
                                new Totals(
                                        2,
                                        Instant.EPOCH,
                                        false,
                                        Map.of(Verdict.SOLVED, 5L, Verdict.INVALID, 3L),
                                        7.0)));
        page = HtmlReport.write(run, out);
    }

    @OnEachScreen
    void theFirstScreenSaysWhatFailedAndWhatChanged() {
        browser.open(page, "");

        browser.shows("h1", "Failed");
        browser.shows("h1 + p", "2 of 8 levels fail the run. 1 level has expected or accepted findings.");
        assertThat(browser.evaluate("[...document.querySelectorAll('.bands b')].reduce((n, b) => n + +b.innerText, 0)"))
                .as("rated levels")
                .isEqualTo(5L);
        browser.shows(".tile strong", "5", "2", "0", "0", "1");
        browser.shows(".urgent strong", "Cornered", "Stray", "Room", "Ambush");
        browser.shows("#changes summary", "1 broken", "1 removed");
        browser.shows("#changes li", "Cornered town.sok:70 is lost now", "Gone town.sok:80 is gone");
        browser.shows(".trend strong", "8", "3", "7.0");
        assertThat(browser.find("#changes .board [href='#edited']").getDomAttribute("style"))
                .contains("10px, 10px");
        assertThat(browser.evaluate(
                        "(e => e.scrollHeight - e.clientHeight)(arguments[0])", browser.find("#changes ul")))
                .as("pixels cut off")
                .isEqualTo(0L);
        assertThat(browser.find("#changes a").getSize().height)
                .as("room for a finger")
                .isGreaterThanOrEqualTo(24);
        assertThat(browser.find("#changes a").getCssValue("min-width")).isEqualTo("24px");
        browser.click("#changes a");
        browser.shows("#level h1", "Cornered");
    }

    @Test
    void tooManyChangesToListAreNotCalledAFirstRun(@TempDir Path out) throws IOException {
        List<Totals> runs = List.of(
                new Totals(1, Instant.EPOCH, true, Map.of(), null), new Totals(2, Instant.EPOCH, true, Map.of(), null));
        browser.open(HtmlReport.write(RunInMemory.of(List.of()).after(null, runs), out), "");

        browser.shows(
                "#changes :is(h2, p)",
                "Since run 1",
                "Too many levels differ to list them here. To see them:",
                "levelproof diff run:1 run:2");
    }

    @Test
    void aPacksCurveMarksItsSpikeAndLeadsToIt() {
        browser.open(page, "#packs");

        browser.shows(".chart .point", "", "", "");
        browser.shows(".chart a:has(.dead-start)[aria-label=Cornered]", "");
        browser.click(".chart a:has(.spike)");
        browser.shows("#level h1", "Room");
    }

    @OnEachScreen
    void theTableFiltersSearchesAndSorts() {
        browser.open(page, "");

        browser.click(".tile.dead-start");
        browser.shows(TITLES, "Cornered", "Level 1");
        browser.find("#filters [name=show]").sendKeys("Ex");
        browser.shows(TITLES, "Level 1");

        browser.open(page, "#levels");
        browser.paste("#filters input", "TOWN lane");
        browser.shows(TITLES, "Lane 10", "Lane 9");
        browser.click("th[data-sort=title] button");
        browser.shows(TITLES, "Lane 9", "Lane 10");

        browser.open(page, "#levels?pack=town.sok");
        browser.click("th[data-sort=difficulty] button");
        browser.shows(TITLES, "Room", "Corridor", "Lane 10", "Lane 9", "Cornered");
        browser.click("th[data-sort=difficulty] button");
        browser.shows(TITLES, "Corridor", "Lane 10", "Lane 9", "Room", "Cornered");
    }

    @Test
    void levelsFollowEachOtherInTheTablesOrderAndLeadBackToIt() {
        browser.open(page, "#levels?show=error");
        browser.click(TITLES);
        browser.shows("#level h1", "Cornered");

        browser.press("]");
        browser.shows("#level h1", "Stray");
        browser.shows(".stage .stray", "<");
        browser.back();
        browser.shows("#level h1", "Cornered");
        browser.press(Keys.ESCAPE);
        browser.shows(TITLES, "Cornered", "Stray");
    }

    @OnEachScreen
    void aSolutionIsSteppedScrubbedPlayedAndCopied() {
        browser.open(page, Wording.link("town.sok", 1));
        browser.shows(CAPTION, "Move 0 of 3 · push 0 of 2");

        browser.pressHolding(Keys.SHIFT, Keys.ARROW_RIGHT);
        browser.hasPieces("box", "1,4");
        browser.press(Keys.ARROW_RIGHT);
        browser.hasPieces("box-home", "1,5");
        browser.press(Keys.ARROW_LEFT, Keys.ARROW_LEFT);
        browser.hasPieces("box", "1,3");
        browser.hasPieces("player", "1,2");
        browser.press(Keys.SPACE);
        browser.shows(CAPTION, "Move 3 of 3 · push 2 of 2 · Won");
        browser.clickBeside(".controls input", 20);
        browser.shows(".lurd mark", "R");
        browser.hasPieces("box", "1,4");

        assertThat(browser.copyWith(".figures button")).isEqualTo("rRR");
    }

    @Test
    void aLevelSaysWhatMadeItHard() {
        browser.open(page, Wording.link("town.sok", 2));

        Difficulty difficulty = Samples.ROOM.outcome().difficulty();
        browser.shows(".score strong", Wording.decimal(difficulty.score()));
        browser.shows(".scale [aria-current]", Wording.label(difficulty.band()));
        assertThat(difficulty.factors()).isNotEmpty();
        browser.shows(
                ".factors .sentence",
                difficulty.factors().stream().map(Difficulty.Factor::name).toArray(String[]::new));
    }

    @OnEachScreen
    void aLostLevelShowsItsFaultAndPlaysItsRepair() {
        browser.open(page, Wording.link("town.sok", 7));
        browser.hasPieces("fault", "1,1", "2,2");
        browser.hasPieces("lost", "1,1");
        assertThat(browser.find(".stage [data-overlay=dead] path").getDomAttribute("d"))
                .contains("M10 10h", "M40 10h", "M10 20h")
                .doesNotContain("M30 20h", "M40 20h");
        browser.click(".overlays input[name=fault]");
        browser.hasPieces("fault");

        browser.click("#repair-switch");
        browser.press(Keys.END);
        browser.hasPieces("box");
        browser.shows(".stage use[href='#box-home']", "");
    }

    @Test
    void aBombMapShowsItsHeatItsSpotsAndEachBlast() {
        browser.open(page, Wording.link("war.bomb", 1));
        browser.shows(".stage [data-overlay=heat] text", "2", "1", "1");
        browser.hasPieces("best", "2,1");
        browser.hasPieces("best-unreachable", "1,4");

        browser.click(".plan button");
        browser.shows(CAPTION, "Bomb 1 of 2 · 1 kill, 1 brick");
        browser.hasPieces("bomb", "3,1");
        browser.hasPieces("best");
        browser.press(Keys.ARROW_RIGHT);
        browser.hasPieces("enemy", "1,3", "1,5");
        browser.hasPieces("brick");
        browser.press(Keys.END);
        browser.hasPieces("enemy");
    }
}
