package dev.levelproof.report.html;

import static dev.levelproof.report.html.RunInMemory.placed;
import static dev.levelproof.report.html.RunInMemory.withFindings;
import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.FailOn;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Finding.Excuse;
import dev.levelproof.level.Result;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every count of the summary is the length of the list that it opens. */
final class ReportCountsTest extends InChromium {
    private static final String COUNTS =
            ".outcome a, .tile, #attention :is(.heading, .chips, .calm) a, .bands a, .pack .key a";

    private static Path page;

    @BeforeAll
    static void write(@TempDir Path out) throws IOException {
        Finding spike = Samples.finding("difficulty-spike");
        Finding par = Samples.finding("wrong-par");
        Finding spent = Samples.finding("budget-spent").withExcuse(Excuse.BASELINE);
        List<Result> results = List.of(
                placed(Samples.CORNERED, "a.sok", 1, "Error"),
                placed(withFindings(Samples.ROOM, par, par), "a.sok", 2, "Warning"),
                placed(withFindings(Samples.ROOM, spike), "a.sok", 3, "Note"),
                placed(withFindings(Samples.ROOM, par.withExcuse(Excuse.BASELINE), spike), "a.sok", 4, "Half accepted"),
                placed(withFindings(Samples.UNDECIDED, spent), "a.sok", 5, "Undecided"),
                placed(withFindings(Samples.UNDECIDED, spent, spike), "b.sok", 1, "Undecided too"),
                placed(withFindings(Samples.CORRIDOR, spike), "b.sok", 2, "Another note"),
                placed(Samples.CORRIDOR, "b.sok", 3, "Clean"));
        page = HtmlReport.write(RunInMemory.of(results).failingOn(FailOn.WARNING), out);
    }

    @OnEachScreen
    void eachCountOpensThatManyLevels() {
        browser.open(page, "");
        browser.find(".pack .key a");
        List<?> links = (List<?>) browser.evaluate(
                "[...document.querySelectorAll(arguments[0])].map(a => [a.hash, +a.textContent.match(/\\d+/)])",
                COUNTS);

        assertThat(links).hasSizeGreaterThan(20);
        for (Object link : links) {
            List<?> hashAndCount = (List<?>) link;
            browser.evaluate("location.hash = arguments[0]", hashAndCount.get(0));
            browser.becomes(link.toString(), () -> (long) browser.texts(TITLES).size(), hashAndCount.get(1));
        }
    }

    @Test
    void onlyWhatReachesFailOnFailsAndOnlyOpenFindingsAreInAChip() {
        browser.open(page, "");
        browser.click(".outcome a");
        browser.shows(TITLES, "Error", "Warning");
        browser.back();
        browser.click(".chip.warning");
        browser.shows(TITLES, "Warning");
    }

    @Test
    void undecidedLevelsStayInViewWhenTheBaselineAcceptsThem() {
        browser.open(page, "");
        browser.shows(
                "h1 + p",
                "2 of 8 levels fail the run. 2 levels could not be decided."
                        + " 3 levels have expected or accepted findings.");
        browser.click("#undecided a");
        browser.shows(TITLES, "Undecided", "Undecided too");
    }
}
