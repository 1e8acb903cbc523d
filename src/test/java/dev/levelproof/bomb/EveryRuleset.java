package dev.levelproof.bomb;

import dev.levelproof.bomb.map.BombMap;
import dev.levelproof.level.Cell;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Spot;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.engine.SolveOptions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Holds the engine to {@link BruteForce} on a grid, under each combination of notes that can make a difference to it.
 * It reads the grid itself, so that the engine's reader is checked too.
 */
public final class EveryRuleset {
    private static final int NO_LIMIT = BombMap.NO_LIMIT;
    private static final int NEVER = Integer.MAX_VALUE;
    private static final SolveOptions FEWEST = SolveOptions.of(Maps.AMPLE, Optimize.AUTO);
    private static final SolveOptions FIRST_PLAN = SolveOptions.of(Budget.ofEffort(1), Optimize.NONE);

    private final BombEngine engine = new BombEngine();
    private final Map<Verdict, Long> verdicts = new EnumMap<>(Verdict.class);
    private long maps;

    /** How many grids have been checked, counting one again for each note {@code Start:}. */
    public long maps() {
        return maps;
    }

    /** How many pairs of a grid and a ruleset have been checked. */
    public Map<Verdict, Long> verdicts() {
        return verdicts;
    }

    /** {@code startNote} may be null. Throws an {@link AssertionError} that shows the map, if they disagree. */
    void check(List<String> written, Cell startNote) {
        maps++;
        Grid grid = new Grid(written, startNote);
        for (boolean arena : new boolean[] {false, true}) {
            if (!grid.isPlayable(arena)) {
                Level level = grid.level(arena ? List.of("Mode: arena") : List.of());
                agree(level, "verdict", engine.solve(level, FEWEST).verdict(), Verdict.INVALID);
                verdicts.merge(Verdict.INVALID, 1L, Long::sum);
                continue;
            }
            // A blast of this range crosses the grid, so it stands for all longer ones.
            int across = Math.max(written.size(), written.get(0).length()) - 1;
            for (int range = 1; range <= across; range++) {
                for (int kills = arena ? 0 : 1; kills <= grid.enemies() + 1; kills++) {
                    for (boolean retreat : new boolean[] {false, true}) {
                        int reach = range == across ? NO_LIMIT : range;
                        check(grid, new BombMap.Terms(kills, NO_LIMIT, reach, retreat, grid.hasExit(), arena));
                    }
                }
            }
        }
    }

    /** With no limit on bombs, and with each limit up to the first that is enough. */
    private void check(Grid grid, BombMap.Terms terms) {
        Truth truth = new Truth(grid, terms);
        check(truth, NO_LIMIT);
        for (int bombs = 0; bombs <= (truth.most == NEVER ? 0 : truth.most); bombs++) {
            check(truth, bombs);
        }
        if (truth.most != NEVER) {
            Level level = truth.level(NO_LIMIT);
            if (engine.solve(level, FIRST_PLAN).solution() instanceof Solution.Plan plan) {
                agree(level, "hasty bound holds", plan.lowerBound() <= truth.most, true);
                agree(level, "hasty plan is possible", plan.bombs().size() >= truth.most, true);
            }
        }
    }

    private void check(Truth truth, int bombs) {
        Level level = truth.level(bombs);
        Outcome outcome;
        try {
            outcome = engine.solve(level, FEWEST);
        } catch (RuntimeException e) {
            throw new AssertionError("The engine fails on " + level, e);
        }
        agree(level, "verdict", outcome.verdict(), truth.verdict(bombs));
        agree(level, "best spot", outcome.bestSpot(), truth.bestSpot);
        if (outcome.solution() instanceof Solution.Plan plan) {
            List<Integer> lengths =
                    plan.routes().stream().map(route -> route.bombs().size()).toList();
            agree(level, "bombs of each start", lengths, truth.fewest);
            agree(level, "lower bound", plan.lowerBound(), truth.most);
            // No map is won before the first move, which is why the game has no use for already-solved.
            agree(
                    level,
                    "needs a move",
                    truth.most > 0 || !plan.longest().lastWalk().isEmpty(),
                    true);
        }
        agree(level, "lure", !cellsOf(outcome, "best-spot-unreachable").isEmpty(), truth.hasLure);
        List<Cell> missed = cellsOf(outcome, "unreachable-item");
        if (!truth.deadStart) {
            agree(level, "items lost for good are named", missed.containsAll(truth.itemsBeyond(NO_LIMIT)), true);
        }
        agree(level, "items named are lost", truth.itemsBeyond(bombs).containsAll(missed), true);
        verdicts.merge(outcome.verdict(), 1L, Long::sum);
    }

    private static List<Cell> cellsOf(Outcome outcome, String rule) {
        return outcome.findings().stream()
                .filter(finding -> finding.rule().equals(rule))
                .map(Finding::cells)
                .findFirst()
                .orElse(List.of());
    }

    private static void agree(Level level, String what, Object found, Object expected) {
        if (!Objects.equals(found, expected)) {
            throw new AssertionError(what + ": " + found + ", but should be " + expected + ", on " + level);
        }
    }

    /** Rows as they are written, in either legend. */
    private record Grid(List<String> written, Cell startNote) {
        List<Cell> cellsOf(String symbols) {
            int width = written.get(0).length();
            return IntStream.range(0, written.size() * width)
                    .mapToObj(cell -> new Cell(cell / width, cell % width))
                    .filter(cell -> symbols.indexOf(written.get(cell.row()).charAt(cell.col())) >= 0)
                    .toList();
        }

        int enemies() {
            return cellsOf("G$").size();
        }

        boolean hasExit() {
            return !cellsOf("EX").isEmpty();
        }

        List<Cell> starts() {
            return startNote == null ? cellsOf("@") : List.of(startNote);
        }

        boolean isPlayable(boolean arena) {
            return arena
                    ? starts().size() > 1
                    : starts().size() == 1 && enemies() > 0 && cellsOf(".* E@").containsAll(starts());
        }

        List<String> inOneLegend(boolean arena) {
            return written.stream()
                    .map(row -> row.replace('*', '.').replace(' ', '.').replace('$', 'G'))
                    .map(row -> arena ? row : row.replace('@', '.'))
                    .toList();
        }

        Level level(List<String> rules) {
            List<String> notes = new ArrayList<>(rules);
            if (startNote != null) {
                notes.add("Start: " + startNote);
            }
            return RandomMaps.level(written, notes.toArray(String[]::new));
        }
    }

    /** What brute force finds, whatever the limit on bombs. Every brick hides an item. */
    private static final class Truth {
        private final Grid grid;
        private final List<Cell> items;
        private final List<String> notes = new ArrayList<>();
        private final List<Integer> fewest = new ArrayList<>();
        private final List<int[]> fewestToEachCell = new ArrayList<>();
        private final int most;
        private final boolean deadStart;
        private final Spot bestSpot;
        private final boolean hasLure;

        Truth(Grid grid, BombMap.Terms terms) {
            this.grid = grid;
            items = grid.cellsOf("BX");
            List<BruteForce> players = grid.starts().stream()
                    .map(start -> new BruteForce(grid.inOneLegend(terms.arena()), start, terms))
                    .toList();
            for (BruteForce player : players) {
                fewest.add(player.fewestBombs().orElse(NEVER));
                fewestToEachCell.add(player.fewestBombsToEachCell());
            }
            most = Collections.max(fewest);
            deadStart = players.stream().anyMatch(BruteForce::isDeadStart);
            BruteForce any = players.get(0);
            bestSpot = players.stream()
                    .map(BruteForce::bestSpot)
                    .filter(Objects::nonNull)
                    .min(Comparator.comparingInt((Spot spot) -> -spot.kills())
                            .thenComparingInt(spot -> any.number(spot.cell())))
                    .orElse(null);
            boolean book = terms.range() == NO_LIMIT && !terms.retreat() && !terms.exit() && !terms.arena();
            hasLure = book
                    && any.cellsOf(".").anyMatch(cell -> any.kills(cell) > (bestSpot == null ? 0 : bestSpot.kills()));
            writeNotes(terms);
        }

        /** Leaves out those that state a default, so that the defaults are checked. */
        private void writeNotes(BombMap.Terms terms) {
            if (terms.arena()) {
                notes.add("Mode: arena");
            }
            if (terms.kills() != (terms.arena() ? 0 : grid.enemies())) {
                notes.add("Kills: " + terms.kills());
            }
            if (terms.range() != NO_LIMIT) {
                notes.add("Range: " + terms.range());
            }
            if (terms.retreat() != terms.arena()) {
                notes.add("Retreat: " + (terms.retreat() ? "yes" : "no"));
            }
            notes.add("Items: " + items.stream().map(Cell::toString).collect(Collectors.joining(" ")));
        }

        Level level(int bombs) {
            List<String> all = new ArrayList<>(notes);
            if (bombs != NO_LIMIT) {
                all.add("Bombs: " + bombs);
            }
            return grid.level(all);
        }

        Verdict verdict(int bombs) {
            if (deadStart) {
                return Verdict.DEAD_START;
            }
            return most != NEVER && most <= bombs ? Verdict.SOLVED : Verdict.UNSOLVABLE;
        }

        /** The items that no start reaches with so many bombs. */
        List<Cell> itemsBeyond(int bombs) {
            int width = grid.written().get(0).length();
            return items.stream()
                    .filter(item -> fewestToEachCell.stream()
                            .map(cells -> cells[item.row() * width + item.col()])
                            .allMatch(needed -> needed < 0 || needed > bombs))
                    .toList();
        }
    }
}
