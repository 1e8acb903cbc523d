package dev.levelproof.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Difficulty;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Playtest;
import dev.levelproof.level.Result;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

/** Players' results stand beside the model, in the summary and on each level's page. */
final class ReportPlayersTest extends InChromium {
    private static Path page;

    @BeforeAll
    static void write(@TempDir Path out) throws IOException {
        List<Result> results = List.of(
                rated(1, "<b>Trap</b>", 10), rated(2, "Two", 20), rated(3, "Three", 30), rated(4, "Unplayed", 40));
        Map<Integer, Playtest> played =
                Map.of(1, new Playtest(1200, 120), 2, new Playtest(10, 9), 3, new Playtest(10, 8));
        page = HtmlReport.write(RunInMemory.of(results).played(played), out);
    }

    private static Result rated(int index, String title, double score) {
        Outcome outcome = Samples.ROOM.outcome().withDifficulty(new Difficulty(score, List.of()));
        return RunInMemory.placed(
                new Result(Samples.ROOM.level(), outcome, List.of(), false, 0), "a.sok", index, title);
    }

    @OnEachScreen
    void theWidestDisagreementLeadsToItsLevel() {
        browser.open(page, "");
        assertThat(browser.texts("#players > p").get(0)).asString().contains("Rank correlation -0.5 on 3 levels");
        assertThat(browser.texts("#players li a")).isEqualTo(List.of("<b>Trap</b>", "Two", "Three"));
        assertThat(browser.texts("#players li p").get(0))
                .asString()
                .isEqualTo("Harder than its rating of 10.0: 90% of 1,200 plays failed");
        browser.click("#players li a");
        browser.find("#playtest");
        assertThat(browser.texts("#playtest strong")).isEqualTo(List.of("90%", "1,200", "120"));
    }
}
