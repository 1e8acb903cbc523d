package dev.levelproof.sokoban.search.fess;

import dev.levelproof.search.Bits;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.problem.Position;
import java.util.ArrayList;
import java.util.List;

/**
 * What a feature search aims for: a sequence of layouts, each one box move on from the one before. A position's
 * progress is the last layout that it contains with the player on the right side of it, or else how much it holds of
 * the first.
 */
final class PackingPlan implements Plan {
    private static final int MOST_SUPPLIES = 4;
    private static final int NO_STEP = 0;
    private static final int NOT_COUNTED = -1;

    /**
     * One layout of a plan.
     *
     * @param region where the player must be, with no boxes but the layout's on the board
     * @param feed the squares from which the next step's box can be brought in; none if that step shifts a parked box
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
    record Stage(long[] layout, long[] region, long[] feed) {}

    /**
     * From {@code step} on, the plan brings in {@code deliveries} more boxes, all of which must come from {@code area}.
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
    private record Supply(int step, int deliveries, long[] area) {}

    private final Stage[] stages;
    private final Supply[] supplies;
    private final int[] distance;
    private final int[] stillToDeliver;
    private final int firstCount;

    // About the position: the steps that lack one box at most, the last first, and the square that each lacks.
    private final int[] near;
    private final int[] absent;
    private int nearCount;

    // About the boxes of the last call to lift.
    private final long[] others;
    private final long[] added;
    private int progressOfOthers;
    private int stepOfOthers;

    /** For each step that lacks one box, that box's square, and the next step that lacks the same one. */
    private final int[] lacks;

    private final int[] laterLacking;
    private final int[] firstLacking;

    /** How many boxes each supply lacks among the others, after {@link #shortAfter} steps. */
    private final int[] shortfalls;

    private int shortAfter = NOT_COUNTED;

    PackingPlan(Board board, List<Stage> stages, int[] distance) {
        this.stages = stages.toArray(new Stage[0]);
        this.distance = distance;
        supplies = suppliesOf(board, stages);
        shortfalls = new int[supplies.length];
        int lastCount = Bits.count(stages.get(stages.size() - 1).layout());
        stillToDeliver = stages.stream()
                .mapToInt(stage -> lastCount - Bits.count(stage.layout()))
                .toArray();
        firstCount = Bits.count(stages.get(0).layout());
        others = board.newSet();
        added = board.newSet();
        near = new int[stages.size()];
        absent = new int[stages.size()];
        lacks = new int[stages.size()];
        laterLacking = new int[stages.size()];
        firstLacking = new int[board.size()];
    }

    /** Seen from the last step, a supply ends wherever the area that feeds the steps grows beyond the targets. */
    private static Supply[] suppliesOf(Board board, List<Stage> stages) {
        long[] targets = stages.get(stages.size() - 1).layout();
        List<Supply> supplies = new ArrayList<>();
        long[] area = board.newSet();
        int deliveries = 0;
        for (int step = stages.size() - 1; step > 0; step--) {
            long[] feed = stages.get(step - 1).feed();
            boolean widens = Bits.count(Bits.minus(Bits.minus(feed, area), targets)) > 1;
            if (widens && deliveries > 0 && supplies.size() < MOST_SUPPLIES) {
                supplies.add(new Supply(step + 1, deliveries, area.clone()));
            }
            Bits.or(area, feed, area);
            deliveries += Bits.isEmpty(feed) ? 0 : 1;
        }
        if (deliveries > 0) {
            supplies.add(new Supply(1, deliveries, area));
        }
        return supplies.toArray(new Supply[0]);
    }

    @Override
    public boolean opens() {
        return false;
    }

    @Override
    public int length() {
        return nearCount;
    }

    @Override
    public int distance(int square) {
        return Math.min(distance[square], FARTHEST);
    }

    @Override
    public void lift(Position position, int lifted) {
        for (int i = 0; i < nearCount; i++) {
            firstLacking[lacks[near[i]]] = NO_STEP;
        }
        Bits.copy(position.boxes, others);
        if (lifted == Bits.NONE) {
            findNearSteps();
        } else {
            Bits.remove(others, lifted);
        }
        shortAfter = NOT_COUNTED;
        stepOfOthers = NO_STEP;
        // From the last step down, as those before one that is complete do not count.
        for (int i = 0; i < nearCount && stepOfOthers == NO_STEP; i++) {
            int step = near[i];
            boolean holdsLifted = lifted != Bits.NONE && Bits.has(stages[step].layout(), lifted);
            if (absent[step] == Bits.NONE && !holdsLifted) {
                stepOfOthers = Bits.has(stages[step].region(), position.player()) ? step : NO_STEP;
            } else if (absent[step] == Bits.NONE || !holdsLifted) {
                lacks[step] = holdsLifted ? lifted : absent[step];
                laterLacking[step] = firstLacking[lacks[step]];
                firstLacking[lacks[step]] = step;
            }
        }
        progressOfOthers =
                stepOfOthers == NO_STEP ? Bits.countCommon(others, stages[0].layout()) : firstCount + stepOfOthers;
    }

    private void findNearSteps() {
        nearCount = 0;
        for (int step = stages.length - 1; step > 0; step--) {
            long[] layout = stages[step].layout();
            int missing = 0;
            absent[step] = Bits.NONE;
            for (int w = 0; w < others.length && missing < 2; w++) {
                long empty = layout[w] & ~others[w];
                missing += Long.bitCount(empty);
                absent[step] = empty == 0 ? absent[step] : (w << 6) + Long.numberOfTrailingZeros(empty);
            }
            if (missing < 2) {
                near[nearCount++] = step;
            }
        }
    }

    @Override
    public int progress() {
        return progressOfOthers;
    }

    @Override
    public int progressWith(int square, int player) {
        int reached = NO_STEP;
        for (int step = firstLacking[square]; step != NO_STEP; step = laterLacking[step]) {
            reached = Bits.has(stages[step].region(), player) ? step : reached;
        }
        if (reached != NO_STEP) {
            return firstCount + reached;
        }
        return progressOfOthers + (stepOfOthers == NO_STEP && Bits.has(stages[0].layout(), square) ? 1 : 0);
    }

    @Override
    public long[] layout(int progress) {
        return stages[Math.max(0, progress - firstCount)].layout();
    }

    @Override
    public int nextSquare(int progress) {
        int step = progress - firstCount;
        if (step < 0 || step + 1 == stages.length) {
            return Bits.NONE;
        }
        Bits.andNot(stages[step + 1].layout(), stages[step].layout(), added);
        return Bits.first(added);
    }

    /** How many boxes the rest of the plan would lack, because it cuts off the squares that they stand on. */
    @Override
    public int stranded(int progress, int square) {
        int done = Math.max(0, progress - firstCount);
        if (done != shortAfter) {
            countShortfalls(done);
        }
        boolean isLoose = square != Bits.NONE && !Bits.has(stages[done].layout(), square);
        int lacking = 0;
        for (int i = 0; i < supplies.length; i++) {
            if (shortfalls[i] > lacking) {
                lacking = shortfalls[i] - (isLoose && Bits.has(supplies[i].area(), square) ? 1 : 0);
            }
        }
        return lacking;
    }

    private void countShortfalls(int done) {
        long[] placed = stages[done].layout();
        for (int i = 0; i < supplies.length; i++) {
            long[] area = supplies[i].area();
            shortfalls[i] = supplies[i].step() > done ? supplies[i].deliveries() : stillToDeliver[done];
            for (int w = 0; w < area.length; w++) {
                shortfalls[i] -= Long.bitCount(others[w] & area[w] & ~placed[w]);
            }
        }
        shortAfter = done;
    }
}
