package dev.levelproof.report.html;

import static dev.levelproof.report.html.RunInMemory.placed;
import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Explanation;
import dev.levelproof.level.Explanation.Edit;
import dev.levelproof.level.Explanation.Repair;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Result;
import dev.levelproof.level.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs that are hostile, huge, empty or incomplete. The screen makes no difference to them. */
final class ReportEdgeCasesTest extends InChromium {
    @Test
    void usersTextStaysTextAndSurvivesALink(@TempDir Path out) throws IOException {
        String text = Samples.MARKUP;
        browser.open(HtmlReport.write(RunInMemory.of(List.of(placed(Samples.CORNERED, text, 1, text))), out), "");

        browser.shows(".urgent strong, .pack h3, " + TITLES, text, text, text);
        browser.click(".urgent a");
        browser.shows("#level h1", text);
        assertThat(browser.evaluate("document.images.length")).isEqualTo(0L);
    }

    @Test
    void everyFailureOfALargeRunIsReachable(@TempDir Path out) throws IOException {
        Path large = HtmlReport.write(Samples.thousands(51), out);
        assertThat(Files.size(large)).isLessThan(1_000_000);

        browser.open(large, "");
        browser.click("#attention .heading a");
        browser.shows("#level-count", "51 of 51,000 levels");
        browser.click("#next-page");
        browser.shows(TITLES, "Room 50999");

        browser.open(large, Wording.link("pack-37.sok", 1000));
        browser.shows("#level h1", "Room 37999");
        browser.hasPieces("fault", "1,1", "2,2");
    }

    @Test
    void anEmptyShardHasAReportToo(@TempDir Path out) throws IOException {
        browser.open(HtmlReport.write(RunInMemory.of(List.of()), out), "#levels?sort=title");

        browser.shows("h1, #level-count, tbody td", "Passed", "0 levels", "No level matches.");
    }

    @Test
    void saysSoWhenTheDataIsMissing(@TempDir Path out, @TempDir Path elsewhere) throws IOException {
        Path alone = Files.copy(HtmlReport.write(Samples.thousands(1), out), elsewhere.resolve("index.html"));
        browser.open(alone, "");
        assertThat(browser.find("#problem:not([hidden])").getText()).contains("levels-3.js cannot be read");
        assertThat(browser.complaints()).isNotEmpty().allMatch(complaint -> complaint.contains("levels-3.js"));
    }

    @Test
    void eachKindOfRepairKeepsWhatSharesItsCells(@TempDir Path out) throws IOException {
        Map<Repair, String> repairedRows = Map.of(
                new Repair(Edit.REMOVE_WALL, new Cell(1, 5), null, ""), "#+*$   #",
                new Repair(Edit.MOVE_BOX, new Cell(1, 2), new Cell(1, 4), ""), "#+.$$# #",
                new Repair(Edit.MOVE_GOAL, new Cell(1, 1), new Cell(1, 3), ""), "#@** # #",
                new Repair(Edit.MOVE_PLAYER, new Cell(1, 1), new Cell(1, 6), ""), "#.*$ #@#");
        Level level = Level.of(Game.SOKOBAN, List.of("########", "#+*$ # #", "########"));
        List<Repair> repairs = List.copyOf(repairedRows.keySet());
        IntFunction<Result> results = i -> {
            Outcome lost = Outcome.of(Verdict.UNSOLVABLE, List.of())
                    .withExplanation(new Explanation(List.of(), false, repairs.get(i)));
            return placed(new Result(level, lost, List.of(), false, 0), "a.sok", i + 1, null);
        };
        browser.open(HtmlReport.write(RunInMemory.of(repairs.size(), results, true), out), Wording.link("a.sok", 1));

        for (Repair repair : repairs) {
            browser.click("#repair-switch.primary");
            assertThat(browser.copyWith(COPY_BOARD).lines())
                    .containsExactly("########", repairedRows.get(repair), "########");
            browser.press("]");
        }
    }
}
