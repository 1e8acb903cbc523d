package dev.levelproof.report.html;

import static dev.levelproof.report.html.RunInMemory.placed;
import static dev.levelproof.report.html.RunInMemory.withFindings;

import dev.levelproof.level.Result;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** A pack so long that neighbours share a column. "Lost" follows "Spike", and "Late spike" stands alone. */
final class ReportCurveTest extends InChromium {
    private static Path page;

    @BeforeAll
    static void write(@TempDir Path out) throws IOException {
        Result spike = withFindings(Samples.ROOM, Samples.finding("difficulty-spike"));
        List<Result> results = IntStream.rangeClosed(1, 600)
                .mapToObj(index -> switch (index) {
                    case 1 -> placed(spike, "long.sok", index, "Spike");
                    case 2 -> placed(Samples.CORNERED, "long.sok", index, "Lost");
                    case 400 -> placed(spike, "long.sok", index, "Late spike");
                    default -> placed(Samples.CORRIDOR, "long.sok", index, "Lane");
                })
                .toList();
        page = HtmlReport.write(RunInMemory.of(results), out);
    }

    @OnEachScreen
    void aClickAnywhereOnASpikeOpensIt() {
        browser.open(page, "#packs");
        for (int pixels : new int[] {3, -7}) {
            browser.clickBeside(".chart [aria-label='Late spike'] .spike", pixels);
            browser.shows("#level h1", "Late spike");
            browser.back();
        }
    }

    @OnEachScreen
    void aSpikeAndAnUnsolvedLevelInOneColumnCanBothBeOpened() {
        browser.open(page, "#packs");
        browser.click(".chart .spike");
        browser.shows("#level h1", "Spike");
        browser.back();
        browser.click(".chart .dead-start");
        browser.shows("#level h1", "Lost");
    }

    @Test
    void theCurveIsOneTabStopAndTheArrowsGoAlongIt() {
        browser.open(page, "");
        browser.click(".top a[href='#packs']");
        browser.hasFocusOn("Packs");
        browser.press(Keys.TAB, Keys.TAB, Keys.TAB, Keys.TAB);
        browser.shows("#preview strong", "Spike");
        browser.press(Keys.ARROW_RIGHT);
        browser.shows("#preview strong", "Lost");
        browser.press(Keys.ARROW_RIGHT);
        browser.shows("#preview strong", "Lane");
        browser.pressHolding(Keys.SHIFT, Keys.ARROW_RIGHT);
        browser.press(Keys.ENTER);
        browser.shows("#level h1", "Late spike");

        browser.press(Keys.ESCAPE);
        browser.hasFocusOn("Late spike");
        browser.press(Keys.TAB);
        browser.hasFocusOn("Download these levels as CSV");
    }
}
