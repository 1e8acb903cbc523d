package dev.levelproof.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** The main path in a second engine: from the summary to a lost level, its repair, the next level and back. */
final class ReportInFirefoxTest {
    @Test
    void aDesignerFindsALostLevelPlaysItsRepairAndReturns(@TempDir Path out) throws IOException {
        Path page = HtmlReport.write(Samples.packsOf(150, 2), out);
        try (Browser firefox = Firefox.startOrSkip()) {
            firefox.open(page, "");
            firefox.shows("h1", "Failed");
            firefox.click(".tile.dead-start");
            firefox.shows(InChromium.TITLES, "Room 149", "Room 299");
            firefox.hasFocusOn("Levels");

            firefox.click(InChromium.TITLES);
            firefox.hasPieces("fault", "1,1", "2,2");
            firefox.click("#repair-switch");
            firefox.click(".speed");
            firefox.press(Keys.SPACE);
            firefox.shows(".stage use[href='#box-home']", "");
            firefox.hasInView(".stage use[href='#box-home']");
            firefox.shows(".speed b", "2×");
            assertThat(firefox.copyWith(".figures button")).matches("[lurdLURD]+");

            firefox.press("]");
            firefox.shows("#level h1", "Room 299");
            firefox.press(Keys.ESCAPE);
            firefox.hasFocusOn("Room 299");

            firefox.clickBeside(".chart .dead-start", 3);
            firefox.shows("#level h1", "Room 149");
            firefox.back();
            firefox.hasFocusOn("Room 149");
            firefox.press(Keys.HOME, Keys.ENTER);
            firefox.click(".overlays input");
            firefox.press(Keys.SPACE, Keys.END);
            firefox.hasPieces("box");
            firefox.shows(".overlays input:not(:checked)", "");
            firefox.shows("#problem");
        }
    }
}
