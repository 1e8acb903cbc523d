package dev.levelproof.cli;

import static dev.levelproof.cli.Invocation.CORNER;
import static dev.levelproof.cli.Invocation.corridor;
import static dev.levelproof.cli.Invocation.piping;
import static dev.levelproof.cli.Invocation.save;
import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Verdict;
import dev.levelproof.report.diff.Snapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExportCommandTest {
    private static final String ROOM = """
            #######
            #     #
            #     #
            # $$$ #
            # .@. #
            #  .  #
            #     #
            #######
            """;
    private static final String PACK =
            String.join("\n", "Lost\n", CORNER, "Room\n", ROOM, "Short\n", corridor(1), "Again\n", corridor(1));

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"sok", "xsb", "slc"})
    void filtersSortsAndStoresSolutionsThatReplay(String ending) {
        Path file = folder.resolve("out." + ending);

        Invocation run =
                piping(PACK, "export", "-", "--verdict", "solved", "--unique", "--sort", "easiest", "-o", file);

        assertThat(run)
                .isEqualTo(new Invocation(
                        0, "", "Exported 2 of 4 levels to " + file + "; left out 1 as repeats, 1 by verdict\n"));
        List<Snapshot> back = Invocation.of("solve", file, "--format", "jsonl").results();
        assertThat(back).extracting(Snapshot::title).containsExactly("Short", "Room");
        assertThat(back).extracting(Snapshot::verdict).containsOnly(Verdict.SOLVED);
        assertThat(back).flatExtracting(Snapshot::findings).isEmpty();
        assertThat(file).content().containsIgnoringCase("solution");
    }

    @Test
    void unratedLevelsSortLastAndFallOutsideAnyRange() {
        assertThat(titles(piping(PACK, "export", "-", "--sort", "hardest", "--fail-on", "never")))
                .containsExactly("Room", "Short", "Again", "Lost");
        assertThat(titles(piping(PACK, "export", "-", "--max-difficulty", 100)))
                .containsExactly("Room", "Short", "Again");
    }

    @Test
    void exportingAnExportChangesNothing() {
        String once = piping(PACK + "\nMap\n\n#####\n#@.G#\n#####\nGame: bomb\n", "export", "-")
                .out();

        assertThat(once).contains("Solution", "Plan: (1,");
        assertThat(piping(once, "export", "-").out()).isEqualTo(once);
        assertThat(piping(PACK, "export", "-", "--no-solutions").out()).doesNotContain("Solution");
    }

    @Test
    void aPackIsWrittenOverItselfOnlyIfNoLevelIsLost() throws IOException {
        Path pack = save(folder.resolve("a.sok"), PACK);
        assertThat(Invocation.of("export", pack, "--unique", "-o", pack).exitCode())
                .isZero();
        assertThat(pack).content().contains("Short").doesNotContain("Again");

        String before = Files.readString(save(pack, PACK, "Huge\n", corridor(5000)));
        assertThat(Invocation.of("export", pack, "-o", pack).exitCode()).isEqualTo(2);
        assertThat(pack).hasContent(before);
        assertThat(Invocation.of("export", pack).exitCode()).isEqualTo(1);
    }

    @Test
    void anUnreadableLevelPassesOnlyIfItIsExpectedAndNotAskedFor() {
        String variant = PACK + "\nSix Sides\n\n" + corridor(2) + "Game: Hexoban\n";
        String expected = variant + "Expect: INVALID\n";

        Invocation unmarked = piping(variant, "export", "-", "--verdict", "solved");
        assertThat(unmarked.exitCode()).isEqualTo(1);
        assertThat(unmarked.err()).contains("not exported");
        Invocation marked = piping(expected, "export", "-", "--verdict", "solved");
        assertThat(marked.exitCode()).isZero();
        assertThat(marked.err()).isEqualTo("Exported 3 of 5 levels; left out 2 by verdict\n");
        assertThat(piping(expected, "export", "-").exitCode()).isEqualTo(1);
    }

    @Test
    void anEdgeThatIsAWallIsDrawnOnce() {
        String once = piping("----\n@$-.\nEdge: wall\n", "export", "-").out();

        assertThat(once).isEqualTo("######\n#----#\n#@$-.#\n######\nEdge: wall\n\nSolution 2/2\nRR\n");
        assertThat(piping(once, "export", "-").out()).isEqualTo(once);
    }

    /** JSoko takes its title from the last line below a board that has "title:" or "collection:" in it. */
    @Test
    void noNoteDisplacesTheTitleInJsoko() {
        String pack = "One\n\n" + corridor(1) + "From collection: Sheds\n\nTwo\n\n" + corridor(2)
                + "Collection: Docks\nSubtitle: Rain\n";
        String once = piping(pack, "export", "-", "--no-solutions").out();

        assertThat(once)
                .isEqualTo("One\n\n" + corridor(1) + "SetName: Sheds\n\n" + corridor(2)
                        + "SetName: Docks\nSubtitle: Rain\nTitle: Two\n");
        assertThat(piping(once, "export", "-", "--no-solutions").out()).isEqualTo(once);
    }

    private static List<String> titles(Invocation export) {
        return piping(export.out(), "solve", "-", "--format", "jsonl").results().stream()
                .map(Snapshot::title)
                .toList();
    }

    @Test
    void aCopyThatIsFilteredOutDisplacesNone() {
        String pack = "; broken\n\n##########\n#@$ .#$ .#\n##########\n\n; good\n\n" + Invocation.corridor(2);

        Invocation run = Invocation.piping(
                pack + "\n; again\n\n" + Invocation.corridor(2), "export", "-", "--unique", "--verdict", "solved");

        assertThat(run.out()).contains("good").doesNotContain("broken", "again");
    }
}
