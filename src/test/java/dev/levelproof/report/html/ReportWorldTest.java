package dev.levelproof.report.html;

import static dev.levelproof.report.html.RunInMemory.placed;

import dev.levelproof.level.Result;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class ReportWorldTest extends InChromium {
    @Test
    void theMapsOfAFolderAreOneCurveThoughAPackStandsBetweenThem(@TempDir Path out) throws IOException {
        List<Result> results = List.of(
                map(1, Samples.CORRIDOR),
                map(2, Samples.ROOM),
                placed(Samples.ROOM, "caves/3.sok", 1, "Extra"),
                placed(Samples.ROOM, "caves/3.sok", 2, "Extra"),
                map(4, Samples.CORRIDOR),
                map(5, Samples.ROOM),
                map(10, Samples.CORNERED));
        Path page = HtmlReport.write(RunInMemory.of(results), out);

        browser.open(page, "#packs");
        browser.shows("#packs h2", "Worlds");
        browser.click(".chart [aria-label='10.tmx'] .dead-start");
        browser.shows("#level .crumbs a:nth-of-type(2)", "caves/10.tmx");
        browser.back();
        browser.click(".pack h3 a");
        browser.shows("#active-filters .chip", "world: caves");
        browser.shows("#levels tbody .unbroken", "level 1", "level 1", "level 1", "level 1", "level 1");
    }

    private static Result map(int number, Result result) {
        Result moved = placed(result, "caves/" + number + ".tmx", 1, null);
        return moved.withLevel(moved.level().inWorld("caves"));
    }
}
