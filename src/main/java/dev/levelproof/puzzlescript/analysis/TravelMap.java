package dev.levelproof.puzzlescript.analysis;

import dev.levelproof.puzzlescript.model.Cast;
import dev.levelproof.puzzlescript.model.CellRule;
import dev.levelproof.puzzlescript.model.Movement;
import dev.levelproof.puzzlescript.model.ObjectSet;
import dev.levelproof.puzzlescript.model.Scene;
import dev.levelproof.puzzlescript.model.WorkClock;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * How many steps some objects need at least from cell to cell, if only what is pinned is in their way. An object that
 * only rules can move takes a step only where such a rule has room to match, so a pushed crate never leaves a corner.
 * For objects that a rule can make, the figures are no more than guesses.
 */
public final class TravelMap {
    static final int UNREACHABLE = Character.MAX_VALUE;

    /** On boards whose tables would hold more than this many distances, the way is taken to be straight. */
    private static final int MOST_DISTANCES = 1 << 20;

    private final Scene level;
    private final Cast cast;
    private final ObjectSet pinned;
    private final ObjectSet arriving;
    private final WorkClock clock;

    /** For each cell, a bit for each direction in which it can be left. */
    private final byte[] exits;

    private final char[][] tables;

    public TravelMap(LevelScope scope, Scene level, ObjectSet travellers, WorkClock clock) {
        this.level = level;
        this.cast = scope.liveRules().cast();
        this.pinned = scope.pinned();
        this.arriving = scope.arriving();
        this.clock = clock;
        this.exits = new byte[level.cells().size()];
        this.tables = new char[exits.length][];
        findExits(scope, travellers.intersection(scope.possible()));
    }

    /** The steps between two cells, which is a large number if there is no way. */
    public int distance(int from, int to) {
        if (exits.length * exits.length > MOST_DISTANCES) {
            int height = level.height();
            return Math.abs(from % height - to % height) + Math.abs(from / height - to / height);
        }
        if (tables[to] == null) {
            tables[to] = distancesTo(to);
        }
        return tables[to][from];
    }

    private void findExits(LevelScope scope, ObjectSet travellers) {
        if (travellers.intersects(cast.player().objects().union(scope.made()).union(scope.adrift()))) {
            Arrays.fill(exits, (byte) -1);
        } else {
            Set<List<Object>> done = new HashSet<>();
            scope.liveRules()
                    .rules()
                    .forEach(rule -> rule.brackets().stream()
                            .flatMap(bracket -> bracket.runs().stream())
                            .filter(run -> done.add(List.of(run, rule.direction())))
                            .forEach(run -> addExits(run, rule.direction(), travellers)));
        }
        int[] layers = cast.layersOf(travellers).toArray();
        ObjectSet blockers = layers.length == 1 ? cast.layers().get(layers[0]).intersection(pinned) : ObjectSet.EMPTY;
        for (int cell = 0; cell < exits.length; cell++) {
            exits[cell] = level.cells().get(cell).intersects(blockers) ? 0 : exits[cell];
        }
    }

    private void addExits(List<CellRule> run, Movement direction, ObjectSet travellers) {
        for (int at = 0; at < run.size(); at++) {
            CellRule cell = run.get(at);
            for (CellRule.LayerMovement given : cell.newMovements()) {
                if (given.movement().isDirection()
                        && !cell.movements().contains(given)
                        && RuleEffects.candidates(cast, cell, given.layer()).intersects(travellers)) {
                    clock.tick(100L * exits.length * run.size());
                    for (int from = 0; from < exits.length; from++) {
                        exits[from] |= (byte)
                                (hasRoom(run, direction, at, from)
                                        ? 1 << given.movement().index()
                                        : 0);
                    }
                }
            }
        }
    }

    /** Whether what is pinned lets a run match with one of its cells here. */
    private boolean hasRoom(List<CellRule> run, Movement direction, int index, int here) {
        for (int at = 0; at < run.size(); at++) {
            int cell = level.step(here, direction, at - index);
            if (cell < 0) {
                return false;
            }
            ObjectSet contents = level.cells().get(cell);
            ObjectSet fixed = contents.intersection(pinned);
            if (fixed.intersects(run.get(at).forbidden())) {
                return false;
            }
            for (CellRule.Occupant wanted : run.get(at).required()) {
                boolean settled = !arriving.intersects(wanted.anyOf())
                        || fixed.intersects(cast.layers().get(wanted.layer()));
                if (settled && !contents.intersects(wanted.anyOf())) {
                    return false;
                }
            }
        }
        return true;
    }

    /** For each cell, the steps to the nearest of these. */
    char[] distancesTo(int... targets) {
        clock.tick(30L * exits.length);
        char[] distances = new char[exits.length];
        Arrays.fill(distances, (char) UNREACHABLE);
        int[] queue = Arrays.copyOf(targets, exits.length);
        IntStream.of(targets).forEach(target -> distances[target] = 0);
        for (int head = 0, tail = targets.length; head < tail; head++) {
            int cell = queue[head];
            for (Movement direction : Movement.DIRECTIONS) {
                int from = level.step(cell, direction, -1);
                if (from >= 0 && distances[from] == UNREACHABLE && (exits[from] >> direction.index() & 1) != 0) {
                    distances[from] = (char) (distances[cell] + 1);
                    queue[tail++] = from;
                }
            }
        }
        return distances;
    }
}
