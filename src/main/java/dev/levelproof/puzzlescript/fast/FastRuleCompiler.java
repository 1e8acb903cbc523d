package dev.levelproof.puzzlescript.fast;

import dev.levelproof.puzzlescript.analysis.RuleEffects;
import dev.levelproof.puzzlescript.model.Cast;
import dev.levelproof.puzzlescript.model.CellRule;
import dev.levelproof.puzzlescript.model.Movement;
import dev.levelproof.puzzlescript.model.ObjectSet;
import dev.levelproof.puzzlescript.model.Rewrite;
import dev.levelproof.puzzlescript.model.RuleCommand;
import dev.levelproof.puzzlescript.model.Scene;
import dev.levelproof.puzzlescript.model.WorkClock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Turns rules into bit addresses and writes, for one level. */
final class FastRuleCompiler {
    private static final int TICKS_PER_CELL = 4_000;

    /** A bit that a run asks for. */
    private record BitTest(int plane, int offset) {}

    private final Cast cast;
    private final SlotLayout layout;
    private final PlaneCatalogue planes;
    private final WorkClock clock;
    private final int[] startCounts;
    private final Map<List<Object>, long[]> fits = new HashMap<>();

    FastRuleCompiler(Cast cast, Scene level, SlotLayout layout, PlaneCatalogue planes, WorkClock clock) {
        this.cast = cast;
        this.layout = layout;
        this.planes = planes;
        this.clock = clock;
        this.startCounts = new int[layout.values()];
        level.cells().stream()
                .flatMapToInt(ObjectSet::stream)
                .map(layout::valueOf)
                .filter(value -> value != SlotLayout.ABSENT)
                .forEach(value -> startCounts[value]++);
    }

    FastRule compile(Rewrite rule, boolean watched, int groupStart, int groupEnd) {
        clock.tick((long) TICKS_PER_CELL * rule.cells().size());
        List<BitTest> wanted = new ArrayList<>();
        List<BitTest> unwanted = new ArrayList<>();
        // An earlier bracket may have changed the same cell, so a later one cannot count on what it matched.
        BitSet disturbed = new BitSet();
        FastRun[][] brackets = new FastRun[rule.brackets().size()][];
        for (int bracket = 0; bracket < brackets.length; bracket++) {
            brackets[bracket] = rule.brackets().get(bracket).runs().stream()
                    .map(run -> compile(run, rule.direction(), disturbed, wanted, unwanted))
                    .toArray(FastRun[]::new);
            if (bracket == 0 && brackets.length > 1) {
                disturbed.or(RuleEffects.changedLayers(cast, rule));
            }
        }
        return new FastRule(
                rule.direction(),
                layout.stride(rule.direction()),
                brackets,
                rarestFirst(wanted).mapToInt(BitTest::plane).distinct().toArray(),
                unwanted.stream().mapToInt(BitTest::plane).distinct().toArray(),
                rule.commands().stream().mapToInt(RuleCommand::bit).sum(),
                watched,
                groupStart,
                groupEnd);
    }

    private FastRun compile(
            List<CellRule> cells,
            Movement direction,
            BitSet disturbed,
            List<BitTest> allWanted,
            List<BitTest> allUnwanted) {
        List<BitTest> wanted = new ArrayList<>();
        List<BitTest> unwanted = new ArrayList<>();
        List<FastRun.Edit> edits = new ArrayList<>();
        List<int[]> rigidPlaces = new ArrayList<>();
        // A run that is longer than the board never matches, and its offsets would lead out of the planes.
        long[] fitting = fits(direction, cells.size());
        int stride = Arrays.stream(fitting).anyMatch(word -> word != 0) ? layout.stride(direction) : 0;
        for (int at = 0; at < cells.size(); at++) {
            CellRule cell = cells.get(at);
            int offset = at * stride;
            addTests(cell, offset, wanted, unwanted);
            addEdits(cell, offset, disturbed, edits);
            if (!cell.rigidLayers().isEmpty()) {
                rigidPlaces.add(cell.rigidLayers().stream()
                        .mapToInt(layer -> layout.place(layout.movementSlot(layout.objectSlot(layer)), 0) + offset)
                        .toArray());
            }
        }
        allWanted.addAll(wanted);
        allUnwanted.addAll(unwanted);
        return new FastRun(
                cells.size(),
                rarestFirst(wanted).mapToInt(this::address).toArray(),
                unwanted.stream().mapToInt(this::address).toArray(),
                fitting,
                edits.toArray(FastRun.Edit[]::new),
                rigidPlaces.toArray(int[][]::new));
    }

    private void addTests(CellRule cell, int offset, List<BitTest> wanted, List<BitTest> unwanted) {
        cell.required().forEach(occupant -> wanted.add(new BitTest(planes.ofObjects(occupant.anyOf()), offset)));
        for (int plane : planes.ofEachLayer(cast, cell.forbidden())) {
            unwanted.add(new BitTest(plane, offset));
        }
        for (CellRule.LayerMovement moving : cell.movements()) {
            int slot = layout.objectSlot(moving.layer());
            if (moving.movement() == Movement.STATIONARY) {
                unwanted.add(new BitTest(planes.ofMovements(slot, Movement.INPUTS), offset));
            } else {
                wanted.add(new BitTest(planes.ofMovements(slot, List.of(moving.movement())), offset));
            }
        }
    }

    private void addEdits(CellRule cell, int offset, BitSet disturbed, List<FastRun.Edit> edits) {
        for (int layer : cast.layersOf(cell.created().union(cell.removed())).toArray()) {
            int slot = layout.objectSlot(layer);
            if (slot == SlotLayout.ABSENT || !(disturbed.get(layer) || RuleEffects.changesObject(cast, cell, layer))) {
                continue;
            }
            ObjectSet members = cast.layers().get(layer);
            int created = cell.created().intersection(members).first();
            int guard = created >= 0 || cell.removed().containsAll(members)
                    ? FastRun.Edit.ALWAYS
                    : planes.address(planes.ofObjects(cell.removed().intersection(members)), offset);
            edits.add(new FastRun.Edit(
                    layout.place(slot, 0) + offset,
                    created >= 0 ? layout.valueOf(created) : layout.empty(slot),
                    guard));
        }
        for (CellRule.LayerMovement given : cell.newMovements()) {
            int slot = layout.objectSlot(given.layer());
            if (slot != SlotLayout.ABSENT
                    && (disturbed.get(given.layer()) || !cell.movements().contains(given))) {
                edits.add(new FastRun.Edit(
                        layout.place(layout.movementSlot(slot), 0) + offset,
                        layout.valueOf(slot, given.movement()),
                        FastRun.Edit.ALWAYS));
            }
        }
    }

    private int address(BitTest test) {
        return planes.address(test.plane(), test.offset());
    }

    /** Objects that the level lacks, then movements, then objects by their number. */
    private Stream<BitTest> rarestFirst(List<BitTest> tests) {
        return tests.stream().sorted(Comparator.comparingInt(test -> {
            List<Integer> values = planes.values(test.plane());
            return layout.isMovementValue(values.get(0))
                    ? 1
                    : 2 * values.stream().mapToInt(value -> startCounts[value]).sum();
        }));
    }

    private long[] fits(Movement direction, int length) {
        return fits.computeIfAbsent(List.of(direction, length), unused -> {
            clock.tick(5L * layout.cells());
            long[] cells = new long[layout.words()];
            for (int cell = 0; cell < layout.cells(); cell++) {
                cells[cell / Long.SIZE] |= layout.room(cell, direction) >= length - 1 ? 1L << cell : 0;
            }
            return cells;
        });
    }
}
