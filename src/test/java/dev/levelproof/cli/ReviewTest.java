package dev.levelproof.cli;

import static dev.levelproof.cli.Invocation.piping;
import static dev.levelproof.cli.Invocation.save;
import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.api.Levelproof;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The rules of {@code --review}, through the commands. */
class ReviewTest {
    static final String HALL = """
            #######
            #     #
            #     #
            #@$ . #
            #    *#
            #######
            Solution: drUluRRurD
            """;

    private static final String MIRRORED_WITH_A_WALL = """
            #######
            #  #  #
            #     #
            # . $@#
            #*    #
            #######
            """;

    private static final String ARENA = "@B@BBB@\nMode: arena\nRetreat: no\n";

    @TempDir
    Path folder;

    @Test
    void eachRuleMarksABoardOfItsOwn() {
        assertThat(piping(HALL, "solve", "-", "--review").out())
                .contains("""
                -:4: shortcut the level can be won in 2 pushes, where the stored solution takes 4 and never uses \
                the square at (3,3) [warning]
                     1 | # # # # # # #
                     2 | #           #
                     3 | #           #
                     4 | # @ $[ ].   #
                     5 | #         * #
                     6 | # # # # # # #
                       = moves: RR
                """, "5 | #[       ]* #", "5 | #        [*]#");
        assertThat(piping(HALL, "solve", "-", "--review", "--format", "jsonl").out())
                .contains("\"excuse\":null,\"solution\":\"RR\"");
    }

    @Test
    void theRulesAreOffUntilTheFlagTheKeyOrASeverityAsks() {
        assertThat(rulesUnder("")).isEmpty();
        assertThat(rulesUnder("", "--review")).containsExactly("shortcut", "unused-floor", "idle-box");
        assertThat(rulesUnder("review = true\n[rules]\nunused-floor = 'off'")).containsExactly("shortcut", "idle-box");
        assertThat(rulesUnder("[rules]\nidle-box = 'error'")).containsExactly("idle-box");
        assertThat(rulesUnder("[[packs]]\npaths = ['a.sok']\nrules = { shortcut = 'note' }"))
                .containsExactly("shortcut");
        assertThat(rulesUnder("[[packs]]\npaths = ['b.sok']\nrules = { shortcut = 'note' }"))
                .isEmpty();
    }

    @Test
    void neitherTheCacheNorTheSearchChangesAFinding() {
        Path packs =
                save(folder.resolve("packs/a.sok"), HALL, MIRRORED_WITH_A_WALL).getParent();
        save(packs.resolve("b.bomb"), ARENA);
        Invocation cold = Invocation.of("solve", packs, "--review", "--format", "jsonl", "--optimize", "moves");
        assertThat(findings(cold))
                .map(Finding::rule)
                .contains("shortcut", "unused-floor", "idle-box", "near-duplicate", "unfair-start");

        Path out = folder.resolve("out");
        assertThat(findings(Invocation.of("validate", packs, "--out", out, "--format", "jsonl")))
                .isEmpty();
        Invocation warm = Invocation.of("validate", packs, "--out", out, "--format", "jsonl", "--review");

        assertThat(warm.out()).doesNotContain("\"cached\":false");
        assertThat(findings(warm)).isEqualTo(findings(cold));
    }

    @Test
    void theApiReviewsAsTheCommandDoes() {
        Levelproof api = Levelproof.defaults().withReview(true).withDenyUnknown(true);
        Level level = api.parse(HALL).get(0);
        assertThat(api.judge(level).findings())
                .map(Finding::message)
                .isNotEmpty()
                .isEqualTo(findings(piping(HALL, "solve", "-", "--review", "--format", "jsonl")).stream()
                        .map(Finding::message)
                        .toList());
        assertThat(api.withReview(false).judge(level).findings()).isEmpty();
    }

    @Test
    void aLevelThatIsNotJudgedIsStillAnOriginal() {
        Invocation run = piping(HALL + "\n" + MIRRORED_WITH_A_WALL, "solve", "-", "--review", "--level", 2);
        assertThat(run.out()).contains("near-duplicate only 1 cell differs from level 1 at -:1");
    }

    @Test
    void aDiffSeesThatAnUntouchedLevelHasBecomeANearDuplicate() {
        Path before = save(folder.resolve("old/a.sok"), MIRRORED_WITH_A_WALL);
        Path after = save(folder.resolve("new/a.sok"), HALL, MIRRORED_WITH_A_WALL);
        assertThat(Invocation.of("diff", before, after, "--review").out()).contains("near-duplicate");
    }

    @Test
    void duplicatesListsNearOnesApartAndOnlyWhenAsked() {
        String pack = String.join("\n", HALL, MIRRORED_WITH_A_WALL, MIRRORED_WITH_A_WALL);
        assertThat(piping(pack, "duplicates", "-").out()).endsWith("1 repeat among 3 levels in 1 file\n");
        assertThat(piping(pack, "duplicates", "-", "--near").out())
                .contains("#    [#]    #")
                .endsWith("2 repeats (1 near) among 3 levels in 1 file\n");
        assertThat(piping(pack, "duplicates", "-", "--near", "--format", "jsonl")
                        .out()
                        .lines())
                .satisfiesExactly(
                        near -> assertThat(near)
                                .endsWith("\"nearDuplicateOf\":{\"pack\":\"-\",\"index\":1,\"line\":1},"
                                        + "\"cells\":[[1,3]]}"),
                        exact -> assertThat(exact).contains("\"duplicateOf\":{\"pack\":\"-\",\"index\":2,"));
    }

    @Test
    void bombMapsThatDifferInStartOrRulesAreNearDuplicates() {
        String map = "#######\n#@.G..#\n#..B.G#\n#######\n";
        String pack =
                String.join("\n", map, map + "Range: 2\n", map.replace("@.G..", "..G.@"), map.replace("..B", ".BB"));
        assertThat(piping(pack, "duplicates", "-", "--near", "--game", "bomb").out())
                .containsSubsequence(
                        "only the rules differ from level 1",
                        "the board, but not the start, is that of level 1",
                        "only 1 cell differs from level 1");
    }

    private List<String> rulesUnder(String toml, Object... flags) {
        List<Object> args = new ArrayList<>(List.of(
                "solve",
                save(folder.resolve("a.sok"), HALL),
                "--config",
                save(folder.resolve("levelproof.toml"), toml),
                "--format",
                "jsonl"));
        args.addAll(List.of(flags));
        Invocation run = Invocation.of(args.toArray());
        assertThat(run.results()).as(run.err()).hasSize(1);
        return findings(run).stream().map(Finding::rule).distinct().toList();
    }

    private static List<Finding> findings(Invocation run) {
        return run.results().stream()
                .flatMap(result -> result.findings().stream())
                .toList();
    }
}
