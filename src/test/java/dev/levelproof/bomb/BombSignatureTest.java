package dev.levelproof.bomb;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.bomb.map.MapReader;
import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Solution;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.budget.Meter;
import dev.levelproof.level.engine.SolveOptions;
import java.util.Collections;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/**
 * The bench signature: what the engine finds on fixed maps, and what that costs. It is the same on any machine, as the
 * planner reads no clock and seeds its choices. A refactoring must leave it alone; a change of the search raises the
 * engine's version, so that cached outcomes go, and adds a row that shows what it gains or loses.
 */
class BombSignatureTest {
    private static final Budget BUDGET = Budget.ofEffort(120_000);

    /** Never edit the row of a released version: users' caches hold outcomes under its number. */
    private static final Map<Integer, String> BY_VERSION = Map.of(
            // Released in 0.2.0.
            2, """
                classic: 9 bombs, bound 9, plan 3ab68a91, 87 nodes, effort 5046
                wide: 13 bombs, bound 13, plan 985b3ea1, 91 nodes, effort 4212
                no bricks: 16 bombs, bound 16, plan ebf247b9, 595 nodes, effort 37866
                any range: 5 bombs, bound 5, plan f2eff71c, 24 nodes, effort 4480
                some kills: 7 bombs, bound 7, plan ae8d5d5a, 73 nodes, effort 4539
                few bombs: UNSOLVABLE, 72 nodes, effort 1244
                caves: 11 bombs, bound 11, plan 82163877, 124 nodes, effort 9414
                exit: 6 bombs, bound 6, plan 58a31df9, 48 nodes, effort 1374
                arena: 11 bombs, bound 11, plan fb2f72f8, 366 nodes, effort 69759
                unproved: 36 bombs, bound 35, plan 87d5466f, 1161 nodes, effort 120065
                long shots: 12 bombs, bound 6, plan 101837c7, 45 nodes, effort 60285
                """,
            3, """
                classic: 9 bombs, bound 9, plan 3ab68a91, 87 nodes, effort 5046
                wide: 13 bombs, bound 13, plan 985b3ea1, 91 nodes, effort 4212
                no bricks: 16 bombs, bound 16, plan ebf247b9, 595 nodes, effort 37866
                any range: 5 bombs, bound 5, plan f2eff71c, 24 nodes, effort 4480, best-spot-unreachable
                some kills: 7 bombs, bound 7, plan ae8d5d5a, 73 nodes, effort 4539
                few bombs: UNSOLVABLE, 72 nodes, effort 1244, unsolvable
                caves: 11 bombs, bound 11, plan 82163877, 124 nodes, effort 9414
                exit: 6 bombs, bound 6, plan 58a31df9, 48 nodes, effort 1374
                arena: 11 bombs, bound 11, plan fb2f72f8, 366 nodes, effort 69759
                unproved: 36 bombs, bound 35, plan 87d5466f, 1161 nodes, effort 120065
                long shots: 12 bombs, bound 6, plan 101837c7, 45 nodes, effort 60285
                the book: 14 bombs, bound 14, plan eba88df4, 301 nodes, effort 2320, best-spot-unreachable
                dead start: DEAD_START, 0 nodes, effort 0, no-useful-bomb
                sealed item: 1 bombs, bound 1, plan 24a293c, 0 nodes, effort 0, unreachable-item
                """);

    @Test
    void theSignatureIsThatOfTheEnginesVersion() {
        String signature = line("classic", RandomMaps.pillars(1, 13, 15, 0.3, 10, "Range: 2", "Retreat: yes"))
                + line("wide", RandomMaps.pillars(2, 13, 31, 0.3, 14, "Range: 2"))
                + line("no bricks", RandomMaps.pillars(3, 15, 15, 0, 70, "Range: 3"))
                + line("any range", RandomMaps.pillars(4, 11, 13, 0.3, 8))
                + line("some kills", RandomMaps.pillars(5, 13, 15, 0.3, 14, "Range: 2", "Kills: 9"))
                + line("few bombs", RandomMaps.pillars(6, 13, 15, 0.3, 10, "Range: 2", "Bombs: 8"))
                + line("caves", RandomMaps.caves(7, 13, 15, 0.1, 0.4, 14, "Range: 2"))
                + line(
                        "exit",
                        RandomMaps.withCorners(RandomMaps.pillars(10, 13, 15, 0.4, 8, "Range: 2", "Kills: 5"), "X"))
                + line(
                        "arena",
                        RandomMaps.withCorners(
                                RandomMaps.pillars(11, 11, 13, 0.7, 0, "Range: 2", "Mode: arena", "Retreat: no"),
                                "@@@"))
                + line("unproved", RandomMaps.pillars(8, 31, 31, 0.3, 40, "Range: 2"))
                + line("long shots", RandomMaps.caves(9, 25, 25, 0, 0.5, 10), new Budget(null, 60_000, 16 << 20))
                + line("the book", Maps.ARTICLE)
                + line("dead start", Maps.of("@B.G\nB#..\nRange: 1\nRetreat: yes"))
                + line("sealed item", Maps.of("@.G#B\nItems: (0,4)"));

        int version = new BombEngine().version();
        assertThat(version).as("the engine's version").isEqualTo(Collections.max(BY_VERSION.keySet()));
        assertThat(signature)
                .as("the signature of version %d; if it was meant to change, raise the version and add a row", version)
                .isEqualTo(BY_VERSION.get(version));
    }

    private static String line(String name, Level level) {
        return line(name, level, BUDGET);
    }

    private static String line(String name, Level level, Budget budget) {
        Meter meter = new Meter(budget);
        Outcome outcome = new MapJudge(
                        new MapReader(level).map(), Items.of(level), SolveOptions.of(budget, Optimize.AUTO), meter)
                .outcome();
        Solution.Plan plan = Maps.plan(outcome);
        String found = plan == null
                ? outcome.verdict().name()
                : plan.bombs().size() + " bombs, bound " + plan.lowerBound() + ", plan "
                        + Integer.toHexString(plan.bombs().stream()
                                .map(bomb -> bomb.cell().toString())
                                .toList()
                                .hashCode());
        String rules = outcome.findings().stream()
                .map(finding -> ", " + finding.rule())
                .collect(Collectors.joining());
        return name + ": " + found + ", " + meter.nodes() + " nodes, effort " + meter.spent() + rules + "\n";
    }
}
