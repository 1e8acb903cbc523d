package dev.levelproof.sokoban.deadlock;

import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.geometry.FloorWindow;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.tuning.Parameter;
import dev.levelproof.sokoban.tuning.Tuning;
import java.util.SplittableRandom;

/**
 * Looks harder at a position on which a search has stalled, as that is very often lost. Each check searches its core,
 * or the boxes of a random window, and a proof becomes one of the {@link Pruning#KNOWN_PATTERNS}. The checks that fail
 * keep to a share of the work.
 */
public final class StallChecks {
    private static final int FEWEST_BOXES = 4;

    private final Problem problem;
    private final Tuning tuning;
    private final Work work;
    private final LostCores cores;
    private final double share;
    private final SplittableRandom random;
    private final long[] usable;
    private long due;

    public StallChecks(PrunerFactory pruners, Parameter share, int seed) {
        problem = pruners.problem();
        tuning = problem.tuning();
        work = pruners.work();
        cores = pruners.lostCores();
        this.share = tuning.get(share);
        random = new SplittableRandom(seed);
        usable = problem.usable();
    }

    public boolean areDue() {
        return work.ticks() >= due;
    }

    /** Checks the whole core, which is the better first try but the same each time, or else a window. */
    public boolean proveLost(Position position, boolean whole) {
        long began = work.ticks();
        boolean lost = whole
                ? cores.provesLost(position, tuning.count(Parameter.STALL_CORE_NODES))
                : cores.provesLostIn(window(position), position, tuning.count(Parameter.STALL_WINDOW_NODES));
        due = lost ? began : began + (long) ((work.ticks() - began) / share);
        return lost;
    }

    /** Straight after a proof: whether other boxes, with the player on a square, are lost for the same reason. */
    public boolean areLostToo(long[] boxes, int player) {
        return cores.holdsLastPattern(boxes, player);
    }

    private long[] window(Position position) {
        int[] centres = Bits.squares(suspects(position));
        int centre = centres[random.nextInt(centres.length)];
        FloorWindow window = new FloorWindow(problem.board(), usable, centre, random, work);
        int wanted = FEWEST_BOXES + random.nextInt(tuning.count(Parameter.STALL_WINDOW_BOXES));
        boolean grows = true;
        while (grows && Bits.countCommon(window.squares(), position.boxes) < wanted) {
            grows = window.grow();
        }
        window.drop();
        return window.squares();
    }

    /** Mostly the boxes of the core that have been moved, since a level seldom starts with a deadlock. */
    private long[] suspects(Position position) {
        if (random.nextInt(100) < tuning.count(Parameter.PERCENT_STALL_WINDOWS_ANYWHERE)) {
            return position.boxes;
        }
        long[] moved = Bits.minus(cores.coreOf(position), problem.origins());
        return Bits.isEmpty(moved) ? position.boxes : moved;
    }
}
