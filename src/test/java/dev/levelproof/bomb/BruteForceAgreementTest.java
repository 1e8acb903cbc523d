package dev.levelproof.bomb;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.bomb.map.BombMap;
import dev.levelproof.bomb.map.HeatMap;
import dev.levelproof.bomb.map.MapReader;
import dev.levelproof.bomb.map.MapState;
import dev.levelproof.bomb.map.PathFinder;
import dev.levelproof.level.BombPicture;
import dev.levelproof.level.Budget;
import dev.levelproof.level.Cell;
import dev.levelproof.level.Level;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Spot;
import dev.levelproof.level.Verdict;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** The whole engine, with every rule at once, against searches that prune nothing. */
class BruteForceAgreementTest {

    @Test
    void agreesWithRecordedAnswers() throws IOException {
        String[] maps = read("random.bomb").split("(?m)^; \\d+$");
        List<String> answers = read("random.bomb.tsv").lines().toList();
        assertThat(answers).hasSize(401).hasSameSizeAs(maps);
        for (int i = 1; i < maps.length; i++) {
            Outcome outcome = Maps.solve(Maps.of(maps[i].strip()));
            Solution.Plan plan = Maps.plan(outcome);
            Spot spot = outcome.bestSpot();
            String bombs = plan == null || plan.optimal() == null
                    ? "-"
                    : "" + plan.bombs().size();
            String best = spot == null
                    ? "-\t-\t-"
                    : spot.cell().row() + "\t" + spot.cell().col() + "\t" + spot.kills();
            assertThat(i + "\t" + outcome.verdict() + "\t" + bombs + "\t" + best)
                    .isEqualTo(answers.get(i));
        }
    }

    @Property(tries = 1200, seed = "1")
    void verdictBestSpotAndFewestBombsAreRight(@ForAll @IntRange(max = 1 << 30) int seed) {
        Level level = RandomMaps.tiny(seed);
        BruteForce reference = new BruteForce(level);
        Outcome outcome = Maps.solve(level);
        assertThat(outcome.verdict()).isEqualTo(reference.verdict());
        assertThat(outcome.bestSpot()).isEqualTo(reference.bestSpot());
        if (outcome.solution() instanceof Solution.Plan plan) {
            assertThat(plan.bombs())
                    .hasSize(reference.fewestBombs().orElseThrow())
                    .hasSize(plan.lowerBound());
            assertWinsByShortestWalks(level, plan);
        }
    }

    @Property(tries = 500, seed = "2")
    void aSearchCutShortNeverLies(
            @ForAll @IntRange(max = 1 << 30) int seed,
            @ForAll @IntRange(min = 1, max = 400) int effort,
            @ForAll @IntRange(min = 10, max = 20) int memoryBits) {
        Level level = RandomMaps.pillars(seed, 7, 9, 0.3, 5, "Range: 2", "Bombs: " + (4 + seed % 3));
        Outcome truth = Maps.solve(level);
        Outcome outcome = Maps.solve(level, new Budget(null, effort, 1L << memoryBits));
        assertThat(outcome.verdict()).isIn(truth.verdict(), Verdict.UNKNOWN);
        if (outcome.solution() instanceof Solution.Plan plan) {
            assertThat(Maps.plan(truth).bombs())
                    .hasSizeBetween(plan.lowerBound(), plan.bombs().size());
            assertWinsByShortestWalks(level, plan);
        }
    }

    @Property(tries = 500, seed = "3")
    void heatMapAndDepthFirstRegionMatchScansAndBreadthFirstWalks(@ForAll @IntRange(max = 1 << 30) int seed) {
        Level level = RandomMaps.tiny(seed);
        BruteForce reference = new BruteForce(level);
        BombMap map = new MapReader(level).map();
        HeatMap heat = HeatMap.atStart(map);
        MapState state = new MapState(map);
        PathFinder paths = new PathFinder(map, state);
        List<Integer> legal = reference.legalBombs(reference.first());
        for (int cell = 0; cell < map.size(); cell++) {
            int wanted = cell;
            assertThat(state.inRegion(cell)).isEqualTo(paths.nearest(map.start(), at -> at == wanted) == cell);
            if (map.tile(cell) == BombPicture.FLOOR) {
                int number = reference.number(map.cell(cell));
                assertThat(heat.kills(cell)).isEqualTo(reference.kills(number));
                assertThat(state.isLegal(cell)).isEqualTo(legal.contains(number));
            }
        }
    }

    /** Every bound rests on this, so it is checked on the plain rules, with and without Retreat. */
    @Property(tries = 1000, seed = "4")
    void anExtraBombNeverSpoilsALaterOne(@ForAll @IntRange(max = 1 << 30) int seed) {
        BruteForce rules = new BruteForce(RandomMaps.tiny(seed));
        Random random = new Random(seed);
        String less = rules.first();
        String more = rules.first();
        for (int turn = 0; turn < 8 && !rules.legalBombs(less).isEmpty(); turn++) {
            List<Integer> legal = rules.legalBombs(less);
            assertThat(rules.legalBombs(more)).containsAll(legal);
            int bomb = legal.get(random.nextInt(legal.size()));
            more = rules.after(more, bomb);
            less = random.nextBoolean() ? rules.after(less, bomb) : less;
            for (int cell = 0; cell < less.length(); cell++) {
                assertThat(more.charAt(cell)).isIn(less.charAt(cell), '.');
            }
        }
    }

    private static void assertWinsByShortestWalks(Level level, Solution.Plan plan) {
        BruteForce rules = new BruteForce(level);
        BombMap map = new MapReader(level).map();
        Cell player = map.cell(map.start());
        String grid = rules.first();
        for (Solution.Bomb bomb : plan.bombs()) {
            int cell = rules.number(bomb.cell());
            assertThat(rules.legalBombs(grid)).contains(cell);
            assertThat(bomb.walk()).hasSize(rules.distances(grid, rules.number(player))[cell]);
            grid = rules.after(grid, cell);
            player = bomb.cell();
        }
        assertThat(rules.isWon(grid)).isTrue();
    }

    private static String read(String resource) throws IOException {
        try (InputStream in = BruteForceAgreementTest.class.getResourceAsStream(resource)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
