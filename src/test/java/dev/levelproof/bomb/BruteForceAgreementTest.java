package dev.levelproof.bomb;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.bomb.map.BombMap;
import dev.levelproof.bomb.map.BombPicture;
import dev.levelproof.bomb.map.HeatMap;
import dev.levelproof.bomb.map.MapReader;
import dev.levelproof.bomb.map.MapState;
import dev.levelproof.bomb.map.PathFinder;
import dev.levelproof.level.Cell;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Spot;
import dev.levelproof.level.Unit;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.engine.GameEngine;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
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
            Level level = Maps.of(maps[i].strip());
            Outcome outcome = Maps.solve(level);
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
            BruteForce reference = new BruteForce(level);
            assertThat(spot).isEqualTo(reference.bestSpot());
            if (plan == null) {
                assertThat(outcome.verdict()).isEqualTo(reference.verdict());
            } else {
                assertThat(plan.bombs()).hasSize(reference.fewestBombs().orElseThrow());
            }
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

    @Test
    void exitsAndArenasAreRightToo() {
        Map<String, Integer> seen = new TreeMap<>();
        for (int seed = 0; seed < 700; seed++) {
            Level level = RandomMaps.tinyVariant(seed);
            BombMap map = new MapReader(level).map();
            List<BruteForce> players =
                    map.fromEachStart().stream().map(BruteForce::new).toList();
            List<Verdict> verdicts = players.stream().map(BruteForce::verdict).toList();
            Verdict expected = Stream.of(Verdict.DEAD_START, Verdict.UNSOLVABLE, Verdict.SOLVED)
                    .filter(verdicts::contains)
                    .findFirst()
                    .orElseThrow();
            Outcome outcome = Maps.solve(level);

            assertThat(outcome.verdict()).as("%s", level).isEqualTo(expected);
            if (outcome.solution() instanceof Solution.Plan plan) {
                assertThat(plan.routes().stream().map(route -> route.bombs().size()))
                        .as("%s", level)
                        .isEqualTo(players.stream()
                                .map(player -> player.fewestBombs().orElseThrow())
                                .toList());
                assertThat(plan.optimal()).isEqualTo(Unit.BOMBS);
                assertWinsByShortestWalks(level, plan);
            }
            seen.merge(expected + " " + map.terms().arena(), 1, Integer::sum);
        }
        assertThat(seen.values()).as("%s", seen).hasSize(6).allMatch(times -> times > 5);
    }

    @Test
    void aStartIsCalledUnfairExactlyWhenBruteForceFindsAClearGap() {
        int unfair = 0;
        for (int seed = 0; seed < 40; seed++) {
            Level level = RandomMaps.withCorners(
                    RandomMaps.pillars(seed, 7, 7, 0.6, 1, "Mode: arena", "Retreat: no", "Range: " + (1 + seed % 2)),
                    "@@");
            IntSummaryStatistics fewest = new MapReader(level)
                    .map().fromEachStart().stream()
                            .mapToInt(start ->
                                    new BruteForce(start).fewestBombsToARival().orElseThrow())
                            .summaryStatistics();
            List<Finding> findings = new BombEngine().review(level, List.of("unfair-start"), () -> false);

            assertThat(findings).as("%s", level).hasSize(fewest.getMax() - fewest.getMin() >= 2 ? 1 : 0);
            unfair += findings.size();
        }
        assertThat(unfair).isBetween(2, 38);
    }

    @Property(tries = 300, seed = "5")
    void aStoredPlanWorksExactlyWhenItWinsByTheRules(@ForAll @IntRange(max = 1 << 30) int seed) {
        Level level = seed % 2 == 0 ? RandomMaps.tiny(seed) : RandomMaps.tinyVariant(seed);
        Random random = new Random(seed);
        BombMap map = new MapReader(level).map();
        List<String> lists = new ArrayList<>();
        boolean sound = true;
        for (BombMap start : map.fromEachStart()) {
            BruteForce rules = new BruteForce(start);
            String grid = rules.first();
            StringBuilder list = new StringBuilder();
            for (int bombs = 1; bombs == 1 || (bombs < 30 && !rules.isWon(grid)); bombs++) {
                List<Integer> legal = rules.legalBombs(grid);
                int cell = legal.isEmpty() || random.nextInt(30) == 0
                        ? random.nextInt(grid.length())
                        : legal.get(random.nextInt(legal.size()));
                list.append(new Cell(cell / map.width(), cell % map.width()));
                sound &= legal.contains(cell) && bombs <= map.terms().bombs();
                grid = rules.after(grid, cell);
            }
            sound &= rules.isWon(grid);
            lists.add(list.toString());
        }
        List<Note> notes = new ArrayList<>(level.notes());
        notes.add(new Note("Plan", String.join("|", lists), 1));
        GameEngine.StoredReplay replay = new BombEngine().replayStored(level.withNotes(notes));

        assertThat(replay.findings().isEmpty()).isEqualTo(sound);
        assertThat(replay.working()).hasSizeBetween(sound ? 1 : 0, 1);
        replay.working().forEach(plan -> assertWinsByShortestWalks(level, (Solution.Plan) plan));
    }

    @Property(tries = 500, seed = "2")
    void aSearchCutShortNeverLies(
            @ForAll @IntRange(max = 1 << 30) int seed,
            @ForAll @IntRange(min = 1, max = 400) int effort,
            @ForAll @IntRange(min = 10, max = 20) int memoryBits) {
        String mode = seed % 4 == 3 ? "Mode: arena" : "Mode: story";
        Level level = RandomMaps.withCorners(
                RandomMaps.pillars(seed, 7, 9, 0.3, 5, "Range: 2", "Bombs: " + (4 + seed % 3), "Retreat: no", mode),
                List.of("", "", "X", "@@").get(seed % 4));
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
        List<BombMap> starts = new MapReader(level).map().fromEachStart();
        assertThat(plan.routes()).hasSameSizeAs(starts);
        for (int i = 0; i < starts.size(); i++) {
            assertWinsByShortestWalks(starts.get(i), plan.routes().get(i));
        }
    }

    private static void assertWinsByShortestWalks(BombMap map, Solution.Route route) {
        BruteForce rules = new BruteForce(map);
        int player = rules.number(map.cell(map.start()));
        List<Integer> visited = new ArrayList<>();
        String grid = rules.first();
        String retreat = "";
        for (Solution.Bomb bomb : route.bombs()) {
            int cell = rules.number(bomb.cell());
            assertThat(rules.legalBombs(grid)).contains(cell);
            assertThat(bomb.walk()).startsWith(retreat).hasSize(retreat.length() + rules.distances(grid, player)[cell]);
            visited.addAll(rules.walk(grid, player, bomb.walk().substring(retreat.length())));
            assertThat(visited).last().isEqualTo(cell);
            retreat = bomb.retreat();
            visited.addAll(rules.walk(grid, cell, retreat));
            player = visited.get(visited.size() - 1);
            assertThat(rules.blast(grid, cell).contains(player))
                    .isNotEqualTo(map.terms().retreat());
            grid = rules.after(grid, cell);
        }
        assertThat(rules.isWon(grid)).isTrue();
        assertThat(route.lastWalk()).startsWith(retreat);
        visited.addAll(rules.walk(grid, player, route.lastWalk().substring(retreat.length())));
        assertThat(rules.cellsOf("@")).allMatch(visited::contains);
        assertThat(rules.cellsOf("EX").anyMatch(visited.get(visited.size() - 1)::equals))
                .isEqualTo(map.terms().exit());
    }

    private static String read(String resource) throws IOException {
        try (InputStream in = BruteForceAgreementTest.class.getResourceAsStream(resource)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
