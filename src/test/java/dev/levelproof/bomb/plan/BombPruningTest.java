package dev.levelproof.bomb.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.bomb.BruteForce;
import dev.levelproof.bomb.Maps;
import dev.levelproof.bomb.RandomMaps;
import dev.levelproof.bomb.lp.BranchAndCut;
import dev.levelproof.bomb.map.BombMap;
import dev.levelproof.bomb.map.CanonicalMap;
import dev.levelproof.bomb.map.MapReader;
import dev.levelproof.bomb.shots.Bounds;
import dev.levelproof.bomb.shots.DisjointLandmarks;
import dev.levelproof.bomb.shots.Reducer;
import dev.levelproof.bomb.shots.ShotGraph;
import dev.levelproof.bomb.shots.ShotLister;
import dev.levelproof.bomb.util.StepMeter;
import dev.levelproof.level.Level;
import dev.levelproof.level.budget.Meter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Each bound, reduction and search on its own, against the fewest bombs by brute force. */
class BombPruningTest {
    private static final long MEMORY = 64L << 20;
    private static final List<Case> CASES = cases();

    private record Case(BombMap map, int fewest) {
        ShotGraph graph() {
            return new ShotLister(map, work()).list(ShotLister.ALL_BRICKS, MEMORY);
        }

        /** Bounds that know nothing, so that the part under test must find the plan and the proof. */
        Bounds openBounds() {
            return new Bounds(new int[map.size()], 1, BombMap.NO_LIMIT, true);
        }

        void assertPlanIsShortest(Bounds bounds) {
            assertThat(bounds.plan()).as(toString()).hasSize(fewest);
            assertThat(RoutePlanner.of(map, bounds.plan()).bombs())
                    .as(toString())
                    .hasSize(fewest);
        }

        @Override
        public String toString() {
            return String.join("\n", map.rows()) + "\n" + map.cell(map.start()) + " " + map.terms();
        }
    }

    private static List<Case> cases() {
        List<Level> levels = new ArrayList<>();
        for (int seed = 0; seed < 600; seed++) {
            levels.add(RandomMaps.tiny(seed));
        }
        for (int seed = 0; seed < 200; seed++) {
            levels.add(RandomMaps.tinyVariant(seed));
        }
        for (int seed = 0; seed < 6; seed++) {
            levels.add(RandomMaps.withCorners(RandomMaps.pillars(seed, 7, 9, 0.3, 5, "Range: 2", "Kills: 2"), "X"));
            levels.add(
                    RandomMaps.withCorners(RandomMaps.pillars(seed, 7, 9, 0.25, 5, "Range: 1", "Retreat: yes"), "EX"));
            levels.add(
                    RandomMaps.withCorners(RandomMaps.pillars(seed, 7, 9, 0.4, 2, "Range: 2", "Mode: arena"), "@@@"));
        }
        for (int seed = 0; seed < 20; seed++) {
            levels.add(RandomMaps.pillars(seed, 7, 9, 0.25, 7, "Range: " + (1 + seed % 3), "Retreat: yes"));
            levels.add(RandomMaps.pillars(seed, 7, 9, 0.3, 8, "Range: 2", "Kills: 6"));
            levels.add(RandomMaps.caves(seed, 7, 7, 0.1, 0.35, 7));
        }
        List<Case> cases = new ArrayList<>();
        for (Level level : levels) {
            BombMap map = new CanonicalMap(new MapReader(level).map()).map();
            new BruteForce(level)
                    .fewestBombs().stream()
                            .filter(fewest -> fewest > 0)
                            .forEach(fewest -> cases.add(new Case(map, fewest)));
        }
        assertThat(cases).hasSizeGreaterThan(400);
        assertThat(cases).filteredOn(known -> known.map().terms().exit()).hasSizeGreaterThan(50);
        assertThat(cases).filteredOn(known -> known.map().terms().arena()).hasSizeGreaterThan(25);
        return cases;
    }

    private static StepMeter work() {
        return new StepMeter(new Meter(Maps.AMPLE));
    }

    @Test
    void everyCheapBoundIsAdmissibleAndOftenExact() {
        int[] exact = new int[3];
        for (Case known : CASES) {
            int[] bounds = {
                new RoundsBound(known.map()).toWin(),
                new KillShareBound(known.map()).fewestBombs(),
                DisjointLandmarks.of(known.graph(), true, work()).size()
            };
            for (int i = 0; i < bounds.length; i++) {
                assertThat(bounds[i]).as("bound %d of%n%s", i, known).isLessThanOrEqualTo(known.fewest());
                exact[i] += bounds[i] == known.fewest() && known.fewest() > 1 ? 1 : 0;
            }
        }
        assertThat(Arrays.stream(exact)).allMatch(times -> times > 30);
    }

    @Test
    void theShotGraphNeedsAsManyBombsAsTheMap() {
        for (Case known : CASES) {
            assertThat(fewestShots(known.graph())).as(known.toString()).isEqualTo(known.fewest());
        }
    }

    @Test
    void everyCombinationOfReductionsKeepsTheFewestBombs() {
        Reducer.Reduction[] all = Reducer.Reduction.values();
        for (int subset = 1; subset < 1 << all.length; subset++) {
            Set<Reducer.Reduction> rules = EnumSet.noneOf(Reducer.Reduction.class);
            BitSet.valueOf(new long[] {subset}).stream().forEach(i -> rules.add(all[i]));
            int shrunk = 0;
            for (Case known : CASES) {
                ShotGraph graph = known.graph();
                ShotGraph reduced = Reducer.reduce(graph, rules, work());
                assertThat(fewestShots(reduced)).as("%s on%n%s", rules, known).isEqualTo(known.fewest());
                shrunk += placesNamed(reduced) < placesNamed(graph) ? 1 : 0;
            }
            assertThat(shrunk).as("maps shrunk by %s", rules).isGreaterThan(10);
        }
    }

    @Test
    void branchAndCutAloneFindsAndProvesTheFewest() {
        branchAndCutWith(MEMORY);
    }

    /** With room for a handful of rows and no copies, nearly all of the proof is branching. */
    @Test
    void branchAndCutStaysExactWithAlmostNoMemory() {
        branchAndCutWith(4000);
    }

    private static void branchAndCutWith(long bytes) {
        for (Case known : CASES) {
            Bounds bounds = known.openBounds();
            new BranchAndCut(known.graph(), List.of(), bounds, bytes, work(), () -> {}).run();
            assertThat(bounds.lower()).as(known.toString()).isEqualTo(known.fewest());
            known.assertPlanIsShortest(bounds);
        }
    }

    @Test
    void localSearchAloneFindsTheFewestOnSmallMaps() {
        for (Case known : CASES) {
            Bounds bounds = known.openBounds();
            bounds.raise(known.fewest());
            new LocalSearch(known.graph(), bounds, work(), 0).run(200_000);
            known.assertPlanIsShortest(bounds);
        }
    }

    @Test
    void localSearchFollowsAChainWhoseEstimateDoublesAtEachShot() {
        List<ShotGraph.Shot> chain = new ArrayList<>();
        int[] needs = {};
        for (int i = 40; i >= 0; i--) {
            int[] gives = {2 * i, 2 * i + 1};
            chain.add(new ShotGraph.Shot(i, needs, gives));
            needs = gives;
        }
        Bounds bounds = new Bounds(new int[100], chain.size(), BombMap.NO_LIMIT, true);
        new LocalSearch(new ShotGraph(2 * chain.size(), 1, 1, 1, chain), bounds, work(), 0).run(1000);
        assertThat(bounds.plan()).hasSameSizeAs(chain);
    }

    @Test
    void shotsThatPassNoBrickStillWin() {
        for (Case known : CASES) {
            ShotGraph graph = new ShotLister(known.map(), work()).list(0, MEMORY);
            assertThat(fewestShots(graph)).as(known.toString()).isGreaterThanOrEqualTo(known.fewest());
        }
    }

    /** Breadth-first over sets of places; negative if the graph cannot be won. */
    private static int fewestShots(ShotGraph graph) {
        assertThat(graph.places()).isLessThan(Long.SIZE);
        long destinations = (1L << graph.targets()) - (1L << graph.enemies());
        Set<Long> layer = Set.of(0L);
        Set<Long> seen = new HashSet<>(layer);
        for (int shots = 1; !layer.isEmpty(); shots++) {
            Set<Long> next = new HashSet<>();
            for (long held : layer) {
                for (int shot = 0; shot < graph.shots(); shot++) {
                    long after = (bits(graph.needs(shot)) & ~held) == 0 ? held | bits(graph.gives(shot)) : held;
                    if (Long.bitCount(after & (1L << graph.enemies()) - 1) >= graph.killsToWin()
                            && (after & destinations) == destinations) {
                        return shots;
                    }
                    if (after != held && seen.add(after)) {
                        next.add(after);
                    }
                }
            }
            layer = next;
        }
        return -1;
    }

    private static long bits(int[] places) {
        long bits = 0;
        for (int place : places) {
            bits |= 1L << place;
        }
        return bits;
    }

    private static int placesNamed(ShotGraph graph) {
        int named = 0;
        for (int shot = 0; shot < graph.shots(); shot++) {
            named += graph.needs(shot).length + graph.gives(shot).length;
        }
        return named;
    }
}
