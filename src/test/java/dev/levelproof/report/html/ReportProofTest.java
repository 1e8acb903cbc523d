package dev.levelproof.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Certification;
import dev.levelproof.level.Explanation;
import dev.levelproof.level.Result;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A lost level's page shows its goals or room at fault, an undo, and its certificate. */
final class ReportProofTest extends InChromium {
    private static final String FILE = "proofs/<i>" + "a-long-name".repeat(8) + ".cert";

    private static Path page;

    @BeforeAll
    static void write(@TempDir Path out) throws IOException {
        List<Cell> cells = List.of(new Cell(1, 1), new Cell(1, 2));
        Explanation.Repair undo = new Explanation.Repair(Explanation.Edit.REMOVE_WALL, new Cell(0, 1), null, "", true);
        page = HtmlReport.write(
                RunInMemory.of(List.of(
                        explained(1, new Explanation(List.of(), false, undo, cells, List.of()))
                                .withCertification(new Certification(FILE)),
                        explained(2, new Explanation(List.of(), false, null, List.of(), cells))
                                .withCertification(new Certification(null)))),
                out);
    }

    private static Result explained(int index, Explanation explanation) {
        Result lost = Samples.CORNERED;
        return RunInMemory.placed(
                new Result(lost.level(), lost.outcome().withExplanation(explanation), lost.findings(), false, 0),
                "a.sok",
                index,
                "Lost");
    }

    @OnEachScreen
    void aCertifiedLevelIsMarked() {
        browser.open(page, Wording.link("a.sok", 1));
        browser.find("#certified");
        assertThat(browser.texts("#certificate")).isEqualTo(List.of(FILE));
        assertThat(browser.texts("#level").get(0))
                .asString()
                .contains("cannot all be filled", "Lost goals", "The last edit broke it");
    }

    @Test
    void aLostRoomIsShaded() {
        browser.open(page, Wording.link("a.sok", 2));
        browser.find("#level use[href='#lost-room']");
        assertThat(browser.texts("#level").get(0))
                .asString()
                .contains("on its goals and nowhere else without causing a deadlock")
                .doesNotContain("Certifi");
    }
}
