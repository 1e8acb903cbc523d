package dev.levelproof.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** Back, and where the focus goes when the view changes. */
final class ReportNavigationTest extends InChromium {
    private static Path page;

    /** Eight packs of twenty, where the last level of each is lost. */
    @BeforeAll
    static void write(@TempDir Path out) throws IOException {
        page = HtmlReport.write(Samples.packsOf(20, 8), out);
    }

    @OnEachScreen
    void backFromACountsLevelsReturnsToTheCount() {
        browser.open(page, "");
        browser.click(".tile.dead-start");
        browser.shows("#level-count", "8 of 160 levels");
        browser.hasFocusOn("Levels");
        browser.press(Keys.TAB, Keys.TAB);
        browser.hasFocusOn("Search");

        browser.back();
        browser.hasFocusOn("Dead start 8 Lost before the first move");
        browser.forward();
        browser.shows("#level-count", "8 of 160 levels");
        browser.hasFocusOn("Search");
    }

    @Test
    void backUndoesNextThenTheSortThenTheWholeSearch() {
        String first = "tbody tr:first-child a";
        browser.open(page, "");
        browser.find("#filters input").sendKeys("solved");
        browser.shows("#level-count", "152 of 160 levels");
        browser.click("th[data-sort=order] button");
        browser.shows(first, "Room 158");
        browser.click("#next-page");
        browser.hasFocusOn("Room 106");

        browser.back();
        browser.shows(first, "Room 158");
        browser.back();
        browser.shows(first + ", #level-count", "152 of 160 levels", "Room 0");
        browser.back();
        browser.shows("#level-count", "160 levels");
    }

    @Test
    void eachSearchIsAStepForBackHoweverTheLastOneWasRemoved() {
        browser.open(page, "");
        WebElement search = browser.find("#filters input");
        search.sendKeys("17", Keys.chord(Keys.CONTROL, "a"), "18");
        search.sendKeys(Keys.chord(Keys.CONTROL, "a"), Keys.DELETE, "5", Keys.BACK_SPACE, "6");

        for (String expected : List.of("6", "5", "18", "17", "")) {
            browser.becomes("the search", () -> search.getDomProperty("value"), expected);
            if (!expected.isEmpty()) {
                browser.back();
            }
        }
        browser.shows("#level-count", "160 levels");
    }

    @Test
    void aReloadKeepsTheRepairedViewAndTheFilterThatLedToALevel() {
        browser.open(page, "#levels?verdict=DEAD_START");
        browser.click(TITLES);
        browser.click("#repair-switch");
        browser.find(".banner");
        browser.reload();
        browser.shows("#repair-switch", "Show the level as it is");

        browser.press("]");
        browser.shows("#level h1, #repair-switch", "Room 39", "Show the repaired level");
        browser.press(Keys.ESCAPE);
        browser.shows("#level-count", "8 of 160 levels");
        browser.hasFocusOn("Room 39");
    }

    @OnEachScreen
    void aDoubleClickOnNextOpensNoLevelAndShiftTabStaysClearOfTheHeader() {
        browser.open(page, "#levels");
        browser.find(TITLES);
        browser.doubleClick("#next-page");
        browser.find("#previous-page:enabled");
        assertThat(browser.evaluate("location.hash")).asString().startsWith("#levels?page=");

        browser.evaluate("scrollBy(0, arguments[0].getBoundingClientRect().top - 10)", browser.find("#filters input"));
        browser.evaluate("arguments[0].focus({preventScroll: true})", browser.find("#filters select"));
        browser.pressHolding(Keys.SHIFT, Keys.TAB);
        browser.hasFocusOn("Search");
    }

    @OnEachScreen
    void escapeReturnsToTheRowOfTheLevelSeenLast() {
        browser.open(page, "#levels");
        browser.click("tbody tr:nth-child(30) a");
        browser.shows("#level h1", "Room 29");
        browser.click("#next-level");
        browser.shows("#level h1", "Room 30");
        browser.hasFocusOn("Next level");

        browser.press(Keys.ESCAPE);
        browser.hasFocusOn("Room 30");
        browser.press(Keys.TAB);
        browser.hasFocusOn("Room 31");
    }

    @Test
    void showMoreLeadsToTheFirstNewPackAndSummaryToTheTop() {
        browser.open(page, "");
        browser.click(".top a[href='#packs']");
        browser.hasFocusOn("Packs");
        browser.click("#more-packs");
        browser.hasFocusOn("pack-6.sok");

        browser.click(".pack:nth-child(7) .chart a");
        browser.shows("#level h1", "Room 120");
        browser.click(".top a[href='#summary']");
        browser.hasFocusOn("Failed");
    }

    @OnEachScreen
    void aLinkToAMissingLevelOffersTheNearest() {
        browser.open(page, Wording.link("pack-1.sok", 99));
        browser.shows("#level h1, #level h1 + p", "No such level", "This run has no level 99 in pack-1.sok.");
        browser.shows(".missing .teaser strong", "Room 39");
        browser.click(".missing .button");
        browser.shows("#level-count", "20 of 160 levels");

        browser.open(page, Wording.link("moved/pack-2.sok", 3));
        browser.click(".missing .teaser");
        browser.shows("#level h1", "Room 42");
    }

    @Test
    void followsTheSystemsThemeUntilItIsSwitchedAndKeepsThatOnReload() {
        String background = "getComputedStyle(document.body).backgroundColor";
        browser.open(page, "");
        Object light = browser.evaluate(background);
        browser.setSystemTheme("dark");
        Object dark = browser.evaluate(background);
        assertThat(dark).isNotEqualTo(light);

        browser.click("#theme");
        browser.reload();
        assertThat(browser.evaluate(background)).isEqualTo(light);

        browser.click("#theme");
        assertThat(browser.evaluate(background)).isEqualTo(dark);
        browser.setSystemTheme("light");
        assertThat(browser.evaluate(background)).isEqualTo(light);
    }
}
