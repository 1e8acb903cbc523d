package dev.levelproof.sokoban.proof;

import dev.levelproof.level.Cell;
import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.geometry.FloorWindow;
import dev.levelproof.sokoban.board.problem.Motion;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.deadlock.PrunerFactory;
import dev.levelproof.sokoban.tuning.Parameter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a part of a level that is lost by itself. A <i>probe</i> searches the relaxation of a small window, and
 * grows the window each time that it finds a solution, until the search is too hard or runs dry. A proof is usually
 * short once the window is right, so many probes take turns, and new ones with ragged windows keep joining.
 */
public final class Prover {
    /** With no more boxes than this, a search of the whole level proves as much. */
    private static final int FEW_BOXES = 4;

    private static final int MOST_SUSPECTS = 6;

    private static final int MOST_REMEMBERED = 100_000;

    /** The probes may hold one part in this many of the level's memory. */
    private static final int MEMORY_PARTS = 4;

    private static final int BYTES_BESIDE_A_POSITION = 100;

    /**
     * A kind of probe.
     *
     * @param learns whether it learns patterns once its search proves hard
     * @param rarity its share of the time is the inverse of this
     */
    private record Kind(Projection projection, Motion motion, boolean learns, int rarity) {}

    private static final List<Kind> KINDS = List.of(
            new Kind(Projection.ESCAPE, Motion.PUSH, true, 1),
            new Kind(Projection.ESCAPE, Motion.PUSH, false, 3),
            new Kind(Projection.ESCAPE, Motion.PULL, false, 2),
            new Kind(Projection.DELIVERY, Motion.PUSH, true, 4),
            new Kind(Projection.DELIVERY, Motion.PULL, true, 10),
            new Kind(Projection.ROOM, Motion.PUSH, false, 12),
            new Kind(Projection.ROOM, Motion.PULL, false, 12));

    private static final class Probe {
        final Kind kind;
        final int centre;
        final boolean ragged;

        /** The probe that is due first has the next turn. It advances by the ticks spent times the rarity. */
        long due;

        @Nullable
        FloorWindow window;

        @Nullable
        RelaxedSearch search;

        Probe(Kind kind, int centre, boolean ragged, long due) {
            this.kind = kind;
            this.centre = centre;
            this.ragged = ragged;
            this.due = due;
        }
    }

    private final PrunerFactory pushing;
    private final PrunerFactory pulling;
    private final Board board;
    private final Work work;
    private final long[] usable;
    private final int[] pushers;
    private final int[] pullers;
    private final List<Kind> kinds;
    private final int[] suspects;
    private final SplittableRandom random;
    private final long mostPositions;
    private final PriorityQueue<Probe> probes = new PriorityQueue<>(Comparator.comparingLong(probe -> probe.due));

    /** Whether each relaxation that a probe has taken up was solved. By hash alone, as it only saves repeats. */
    private final Map<Long, Boolean> solved = new HashMap<>();

    private long positions;
    private long spent;
    private long nextJoining;

    /** @param edited cells near which the trouble probably is; it is found without them too */
    public Prover(PrunerFactory pushing, PrunerFactory pulling, List<Cell> edited, int seed) {
        this.pushing = pushing;
        this.pulling = pulling;
        Problem forward = pushing.problem();
        board = forward.board();
        work = pushing.work();
        usable = forward.usable();
        random = new SplittableRandom(seed);
        boolean twoWay = forward.mustFillEveryTarget();
        pushers = forward.firstPlayers();
        pullers = twoWay ? pulling.problem().firstPlayers() : new int[0];
        kinds = KINDS.stream()
                .filter(kind -> twoWay || (kind.motion() == Motion.PUSH && kind.projection() != Projection.ROOM))
                .toList();
        suspects = floorAt(edited);
        mostPositions = work.meter().budget().memoryBytes()
                / MEMORY_PARTS
                / ((long) Long.BYTES * board.words() + BYTES_BESIDE_A_POSITION);
        for (Kind kind : kinds) {
            for (int suspect : suspects) {
                probes.add(new Probe(
                        kind, suspect, false, -pushing.problem().tuning().ticks(Parameter.PROBE_HEAD_START_TICKS)));
            }
            int[] centres = centres(kind);
            for (int i = 0;
                    i < centres.length;
                    i += 1 + centres.length / pushing.problem().tuning().count(Parameter.PROBE_MOST_FIRST_CENTRES)) {
                probes.add(new Probe(kind, centres[i], false, 0));
            }
        }
    }

    /** Whether a board has enough boxes for a part of it to be worth searching. */
    public static boolean suits(Board board) {
        return Bits.count(board.boxes()) > FEW_BOXES;
    }

    /** The floor at each cell or, where that has become a wall, beside it. */
    private int[] floorAt(List<Cell> cells) {
        List<Cell> near = new ArrayList<>();
        for (Cell cell : cells) {
            int row = cell.row();
            int col = cell.col();
            near.addAll(
                    board.contains(cell)
                            ? List.of(cell)
                            : List.of(
                                    new Cell(row - 1, col),
                                    new Cell(row, col + 1),
                                    new Cell(row + 1, col),
                                    new Cell(row, col - 1)));
        }
        return near.stream()
                .filter(board::contains)
                .limit(MOST_SUSPECTS)
                .mapToInt(board::square)
                .toArray();
    }

    private int[] centres(Kind kind) {
        Problem problem = pruners(kind).problem();
        long[] centres = problem.origins().clone();
        if (kind.projection() == Projection.ROOM) {
            Bits.or(centres, problem.targets(), centres);
        }
        return Bits.squares(centres);
    }

    private PrunerFactory pruners(Kind kind) {
        return kind.motion() == Motion.PUSH ? pushing : pulling;
    }

    /** Gives one probe a turn. It never gives up, so it ends by a refutation or by {@link Work.Spent}. */
    public @Nullable Refutation advance() {
        Probe probe = probes.remove();
        long began = work.ticks();
        RelaxedSearch search = probe.search != null ? probe.search : nextSearch(probe);
        boolean goesOn = search != null;
        if (search != null) {
            positions -= probe.search == null ? 0 : search.size();
            RelaxedSearch.Status status =
                    search.run(pushing.problem().tuning().count(Parameter.PROBE_POSITIONS_IN_A_TURN));
            if (status == RelaxedSearch.Status.LOST) {
                return new Refutation(pruners(probe.kind), search);
            }
            goesOn = keepOrDrop(probe, search, status);
        }
        long used = work.ticks() - began;
        spent += used;
        if (spent >= nextJoining) {
            nextJoining = spent
                    + (long) Math.sqrt(pushing.problem().tuning().get(Parameter.PROBE_JOINING_TICKS)
                            * (spent + 10 * Work.MILLISECOND));
            join(kinds.get(random.nextInt(kinds.size())), probe.due);
        }
        if (goesOn) {
            probe.due += used * probe.kind.rarity();
            probes.add(probe);
        } else {
            Objects.requireNonNull(probe.window).drop();
            join(probe.kind, probe.due + used * probe.kind.rarity());
        }
        return null;
    }

    /** The search of the probe's smallest window that is not known to be solvable; none if another probe has it. */
    private @Nullable RelaxedSearch nextSearch(Probe probe) {
        Kind kind = probe.kind;
        if (probe.window == null) {
            probe.window = new FloorWindow(board, usable, probe.centre, probe.ragged ? random : null, work);
        }
        if (solved.size() > MOST_REMEMBERED) {
            solved.clear();
        }
        do {
            Relaxation relaxation = kind.projection()
                    .of(
                            pruners(kind).problem(),
                            kind.motion() == Motion.PUSH ? pushers : pullers,
                            probe.window.squares());
            work.spend(Cost.PROJECTION, board.words());
            Boolean known = solved.putIfAbsent(relaxation.hash(), false);
            if (known == null) {
                return new RelaxedSearch(relaxation, pruners(kind), kind.learns());
            } else if (!known) {
                return null;
            }
        } while (probe.window.grow());
        return null;
    }

    /** Tells whether the probe goes on. When memory is short, searches that are larger than most are given up. */
    private boolean keepOrDrop(Probe probe, RelaxedSearch search, RelaxedSearch.Status status) {
        boolean tooLarge = positions > mostPositions && (long) search.size() * probes.size() >= positions;
        if (status == RelaxedSearch.Status.OPEN && !tooLarge) {
            probe.search = search;
            positions += search.size();
            return true;
        }
        probe.search = null;
        search.drop();
        solved.put(search.relaxation().hash(), status == RelaxedSearch.Status.SOLVABLE);
        return status == RelaxedSearch.Status.SOLVABLE;
    }

    private void join(Kind kind, long due) {
        int[] centres = suspects.length > 0 && random.nextBoolean() ? suspects : centres(kind);
        probes.add(new Probe(kind, centres[random.nextInt(centres.length)], true, due));
    }
}
