package dev.levelproof.report.html;

import static dev.levelproof.report.html.RunInMemory.placed;
import static dev.levelproof.report.html.RunInMemory.withFindings;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Difficulty;
import dev.levelproof.level.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The table of levels: what a row says, the search, the download and the layout. */
final class ReportTableTest extends InChromium {
    private static final String PACK = "levels/Warehouse_155.sok";

    private static final List<String> FORMULAS = List.of("=1+1", "+1", "-1", "@SUM(A1)", "\t=1");

    private static Path page;

    @BeforeAll
    static void write(@TempDir Path out) throws IOException {
        List<Result> results = new ArrayList<>();
        results.add(placed(withFindings(Samples.UNDECIDED, Samples.finding("budget-spent")), "odd.sok", 1, "Vast"));
        results.add(placed(Samples.AMBUSH, "odd.sok", 2, "箱, \"quoted\"\nand \u001b[31m"));
        FORMULAS.forEach(title -> results.add(placed(Samples.CORRIDOR, "=odd.sok", results.size(), title)));
        IntStream.rangeClosed(1, 155).forEach(i -> results.add(placed(Samples.CORRIDOR, PACK, i, "No. " + i)));
        page = HtmlReport.write(RunInMemory.of(results), out);
    }

    @Test
    void aLevelIsFoundByWhatItsRowSays() {
        browser.open(page, "#levels");
        search("Warehouse_155 15", "No. 15");
        browser.shows("td > a + small", PACK + ":150 · level 15");
        search("unknown", "Vast");
        search("155 warehouse_155", "No. 155");
        search("Warehouse_155.sok:70", "No. 7");
        search("=odd level 3", "+1");
        search("sum(", "@SUM(A1)");
    }

    @Test
    void aFilterListsTheLevelsNotSolvedAndAnAddressMayBeInAnyCase() {
        browser.open(page, "#levels");
        browser.find("#filters [name=verdict]").sendKeys("N");
        browser.shows(TITLES, "Vast");

        browser.open(
                page,
                "#levels?band=" + Samples.CORRIDOR.outcome().difficulty().band().id() + "&verdict=solved&search=sum");
        browser.shows(TITLES, "@SUM(A1)");
    }

    @OnEachScreen
    void fileAndLineCanBeSelectedAndTheRestOfARowLeadsToItsLevel() {
        browser.open(page, "#levels?search=sum");
        browser.doubleClick("td > a + small .unbroken");
        assertThat(browser.evaluate("getSelection().toString()")).asString().containsAnyOf("level", "5");
        browser.shows(TITLES, "@SUM(A1)");
        assertThat(browser.find(TITLES).getSize().width)
                .as("a link wider than its title")
                .isGreaterThan(150);

        browser.click("td .thumbnail");
        browser.shows("#level h1", "@SUM(A1)");
    }

    @OnEachScreen
    void aDoubleTapOnNextOpensNoLevel() {
        browser.open(page, "#levels");
        browser.find(TITLES);
        browser.doubleTap("#next-page", () -> browser.hasFocusOn("No. 44"));

        assertThat(browser.evaluate("location.hash")).isEqualTo("#levels?page=2");
        browser.click(TITLES);
        browser.shows("#level h1", "No. 44");
    }

    private static void search(String words, String... titles) {
        browser.paste("#filters input", words);
        browser.shows(TITLES, titles);
    }

    @Test
    void theDownloadHasEveryPageOfTheSelectionInItsOrder(@TempDir Path downloads) throws IOException {
        List<CSVRecord> records = download(page, "#levels?pack=" + PACK + "&sort=-order", downloads);

        assertThat(records).hasSize(155);
        Difficulty difficulty = Samples.CORRIDOR.outcome().difficulty();
        assertThat(Double.parseDouble(records.get(0).get("difficulty"))).isEqualTo(difficulty.score());
        assertThat(records.get(0).toList())
                .startsWith(PACK, "155", "1550", "No. 155", "sokoban", "SOLVED", "", "2", "3", "", "pushes")
                .endsWith(difficulty.band().id());
    }

    @Test
    void theDownloadKeepsTextAsText(@TempDir Path downloads) throws IOException {
        List<CSVRecord> records = download(page, "#levels?search=odd", downloads);

        assertThat(records.get(0).get("findings")).isEqualTo("budget-spent (error)");
        assertThat(records.get(1).get("title")).isEqualTo("箱, \"quoted\"\nand \uFFFD[31m");
        assertThat(records.get(1).get("bombs")).isEqualTo("2");
        assertThat(records.subList(2, records.size()))
                .allMatch(record -> record.get("pack").equals("'=odd.sok"))
                .map(record -> record.get("title"))
                .isEqualTo(FORMULAS.stream().map(title -> "'" + title).toList());
    }

    static List<CSVRecord> download(Path page, String view, Path folder) throws IOException {
        Path file = folder.resolve("levelproof-run-1.csv");
        browser.open(page, view);
        browser.downloadTo(folder);
        browser.hasFocusOn("Levels");
        browser.click("#download");
        // The file may stand empty until the finished download takes its place.
        browser.becomes("the download has ended", () -> file.toFile().length() > 0, true);
        String text = Files.readString(file, UTF_8);
        assertThat(text).startsWith("\uFEFF");
        return CSVParser.parse(
                        text.substring(1),
                        CSVFormat.RFC4180.builder().setHeader().get())
                .getRecords();
    }

    @OnEachScreen
    void noCellSpillsIntoAnother() {
        browser.open(page, "#levels");
        browser.find(TITLES);
        for (int width : screen == Screen.PHONE ? List.of(320, 360, 600, 900) : List.of(901, 920, 1024, 1280)) {
            browser.resize(width, screen.height);

            Object spilt = browser.evaluate("[...document.querySelectorAll(':is(td, th) > *')]"
                    + ".filter(e => e.getBoundingClientRect().left + e.scrollWidth"
                    + " > e.parentElement.getBoundingClientRect().right + 1).map(e => e.textContent)");
            assertThat(spilt).as("at %d pixels", width).isEqualTo(List.of());
        }
    }
}
