package dev.levelproof.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Verdict;
import dev.levelproof.report.diff.Snapshot;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whatever versions of a pack a database has seen, a decided level has the findings that it has without one. */
class CacheIndependenceTest extends StoreFixture {
    private static final int LEVELS = 24;
    private static final int VERSIONS = 5;

    @ParameterizedTest
    @CsvSource({"1,none,300", "2,auto,200000", "3,moves,2000"})
    void noFindingDependsOnTheCache(long seed, String optimize, int effort) {
        Random random = new Random(seed);
        List<char[][]> boards = IntStream.range(0, LEVELS)
                .mapToObj(i -> board(random, isBomb(i)))
                .toList();
        Path config = pack("levelproof.toml", "[rules]\nunverified-par = \"warning\"\ndifficulty-spike = \"off\"\n");
        Set<String> rules = new HashSet<>();
        int cached = 0;
        for (int version = 0; version < VERSIONS; version++) {
            Path pack = pack("a.sok", nextVersion(boards, random));
            Invocation cold = Invocation.of(
                    "solve", pack, "--format", "jsonl", "--config", config, "--optimize", optimize, "--effort", effort);
            Invocation warm = validate(pack, "--config", config, "--optimize", optimize, "--effort", effort);

            List<Snapshot> withCache = warm.results();
            for (Snapshot alone : cold.results()) {
                Snapshot other = withCache.get(alone.index() - 1);
                if (alone.verdict() != Verdict.UNKNOWN) {
                    assertThat(other.verdict()).as(alone.json()).isEqualTo(alone.verdict());
                    assertThat(other.findings()).as(alone.json()).isEqualTo(alone.findings());
                    alone.findings().stream().map(Finding::rule).forEach(rules::add);
                }
            }
            cached +=
                    (int) field(warm, "cached").stream().filter("true"::equals).count();
        }
        assertThat(rules).contains("wrong-par", "stale-solution");
        assertThat(cached).isGreaterThan(LEVELS / 2);
    }

    /** Some boards are edited, and each gets a par, stored solutions, both or neither. */
    private String[] nextVersion(List<char[][]> boards, Random random) {
        List<String> bare = new ArrayList<>();
        for (int i = 0; i < LEVELS; i++) {
            if (random.nextInt(4) == 0) {
                put(boards.get(i), '#', random);
            }
            bare.add(String.join(
                            "\n",
                            List.of(boards.get(i)).stream().map(String::new).toList()) + "\nId: " + i
                    + (isBomb(i) ? "\nGame: bomb\n" : "\n"));
        }
        List<Snapshot> solved = Invocation.piping(
                        String.join("\n", bare),
                        "solve",
                        "-",
                        "--format",
                        "jsonl",
                        "--optimize",
                        "none",
                        "--effort",
                        200_000)
                .results();
        return IntStream.range(0, LEVELS)
                .mapToObj(i -> bare.get(i) + notes(solved.get(i).solution(), isBomb(i), random))
                .toArray(String[]::new);
    }

    private static String notes(String solution, boolean bomb, Random random) {
        String par = bomb
                ? 1 + random.nextInt(4) + " bombs"
                : random.nextBoolean() ? 5 + random.nextInt(25) + " moves" : 2 + random.nextInt(8) + " pushes";
        String notes = random.nextInt(3) == 0 ? "" : "Par: " + par + "\n";
        if (solution == null || solution.isEmpty()) {
            return notes;
        }
        String key = bomb ? "Plan: " : "Solution: ";
        // The player starts with room to step right and back, and a bomb may go where one has gone before.
        String padding = bomb ? solution.split(" ", -1)[0] + " " : "rl".repeat(1 + random.nextInt(4));
        return notes
                + switch (random.nextInt(5)) {
                    case 0 -> key + solution + "\n";
                    case 1 -> key + padding + solution + "\n";
                    case 2 -> key + (bomb ? "(0,0)" : solution.substring(0, solution.length() - 1) + "u") + "\n";
                    default -> "";
                };
    }

    private static boolean isBomb(int level) {
        return level % 4 == 3;
    }

    private static char[][] board(Random random, boolean bomb) {
        char[][] board = ("########\n#@     #\n" + "#      #\n".repeat(4) + "########")
                .lines()
                .map(String::toCharArray)
                .toArray(char[][]::new);
        for (char symbol : (bomb ? "GGGGBB" : "$$..").toCharArray()) {
            put(board, symbol, random);
        }
        return board;
    }

    /** On a free cell below the player's row; a box stays away from the outer wall. */
    private static void put(char[][] board, char symbol, Random random) {
        int margin = symbol == '$' ? 1 : 0;
        while (true) {
            int row = 2 + random.nextInt(4 - margin);
            int col = 1 + margin + random.nextInt(6 - 2 * margin);
            if (board[row][col] == ' ') {
                board[row][col] = symbol;
                return;
            }
        }
    }
}
