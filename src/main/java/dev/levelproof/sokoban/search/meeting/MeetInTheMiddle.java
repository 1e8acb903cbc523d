package dev.levelproof.sokoban.search.meeting;

import dev.levelproof.sokoban.board.problem.Motion;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.search.fess.ShortAttempts;
import dev.levelproof.sokoban.search.fess.ShortAttempts.Preference;
import dev.levelproof.sokoban.search.graph.LayoutPool;
import dev.levelproof.sokoban.search.graph.SearchGraph;
import dev.levelproof.sokoban.search.graph.ShortSearch;
import dev.levelproof.sokoban.search.strategy.IncompleteSearch;
import dev.levelproof.sokoban.search.strategy.SearchResult;
import dev.levelproof.sokoban.search.strategy.Task;
import dev.levelproof.sokoban.tuning.Parameter;
import dev.levelproof.sokoban.tuning.Tuning;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Opens the board up from the start by pushes and from the solved board by pulls, and then runs a {@link GapSearch}
 * between the two layouts; again and again. Both ends of a level are cramped, and it is far easier to get out of a
 * cramped layout than into one. Between open layouts few moves are fatal.
 */
public final class MeetInTheMiddle implements IncompleteSearch {
    private static final Preference[] PUSH_PREFERENCES = {
        Preference.NEAR_ORIGINS, Preference.NEAR_ORIGINS, Preference.NEAR_TARGETS
    };
    private static final Preference[] PULL_PREFERENCES = Preference.values();

    private static final int PAIRS_PER_LONG_OPENING = 4;

    private final Tuning tuning;
    private final SearchGraph graph;
    private final LayoutPool pool;
    private final SplittableRandom random;
    private final Gaps gaps;
    private final GapShifter shifter;
    private final Sides sides;
    private final Deque<Motion> toOpen = new ArrayDeque<>();
    private Gap gap;
    private int pairsOpened;

    /** What the gap has lost by being resumed. */
    private int handicap;

    private @Nullable ShortSearch opening;
    private @Nullable GapSearch gapSearch;

    public MeetInTheMiddle(Task task) {
        tuning = task.tuning();
        graph = task.pushing().graph();
        pool = task.team().layouts();
        random = new SplittableRandom(task.seed()).split();
        gaps = new Gaps(task);
        shifter = new GapShifter(task, gaps, random);
        sides = new Sides(task, random);
        gap = gaps.widest();
        begin();
    }

    @Override
    public String name() {
        return "meet-in-the-middle";
    }

    @Override
    public SearchResult.Unrefuted advance() {
        if (graph.hasSolution()) {
            return new SearchResult.Found(graph.solution());
        }
        if (!toOpen.isEmpty()) {
            open(toOpen.getFirst());
        } else if (gapSearch == null) {
            gapSearch = new GapSearch(gap, gaps, shifter, sides, random);
        } else if (!gapSearch.advance()) {
            keep(gapSearch.best());
            gapSearch = null;
            begin();
        }
        return graph.hasSolution() ? new SearchResult.Found(graph.solution()) : SearchResult.RUNNING;
    }

    private void begin() {
        Optional<LayoutPool.Pair> taken = chance(Parameter.PERCENT_GAPS_RESUMED) ? pool.take(random) : Optional.empty();
        Motion first = random.nextBoolean() ? Motion.PUSH : Motion.PULL;
        gap = gaps.widest();
        handicap = 0;
        if (taken.isEmpty()) {
            toOpen.add(first);
            toOpen.add(first.reversed());
        } else if (chance(Parameter.PERCENT_SIDES_RENEWED)) {
            keepOneSide(taken.get(), first.reversed());
            toOpen.add(first);
        } else {
            resume(taken.get());
        }
    }

    /**
     * Often one side of a pair was hard to reach and the other is lost. The last few moves of either may be at fault.
     */
    private void keepOneSide(LayoutPool.Pair pair, Motion kept) {
        int value = pair.value() + tuning.count(Parameter.POOL_PUSHES_PER_RESUMPTION);
        pool.add(new LayoutPool.Pair(pair.forward(), pair.backward(), value));
        List<Integer> way = graph.wayBackFrom(graph.enter(kept == Motion.PUSH ? pair.forward() : pair.backward()));
        if (!graph.hasSolution()) {
            int back = (int) (way.size() * random.nextDouble() * random.nextDouble());
            gap = gap.with(kept, sides.firstNotLost(kept, way.subList(back, way.size())));
        }
    }

    private void resume(LayoutPool.Pair pair) {
        gap = new Gap(graph.enter(pair.forward()), graph.enter(pair.backward()));
        if (!graph.hasSolution()) {
            int worth = gaps.value(gap, tuning.count(Parameter.POOL_PUSHES_PER_REGION));
            handicap = pair.value() - worth + tuning.count(Parameter.POOL_PUSHES_PER_RESUMPTION);
        }
    }

    private boolean chance(Parameter percent) {
        return random.nextInt(100) < tuning.count(percent);
    }

    private void open(Motion motion) {
        if (opening == null) {
            opening = newOpening(motion);
        } else if (!opening.advance()) {
            gap = gap.with(motion, opening.finish());
            opening = null;
            toOpen.pop();
            pairsOpened += toOpen.isEmpty() ? 1 : 0;
        }
    }

    private ShortSearch newOpening(Motion motion) {
        ShortAttempts attempts = sides.attempts(motion);
        Problem aim = gaps.aim(gap, motion);
        int[] nodes = gaps.firstNodes(gap, motion);
        boolean isLong = (pairsOpened + 1) % PAIRS_PER_LONG_OPENING == 0;
        int patience = tuning.count(isLong ? Parameter.LONG_OPENING_PATIENCE : Parameter.OPENING_PATIENCE);
        Preference[] preferences = motion == Motion.PUSH ? PUSH_PREFERENCES : PULL_PREFERENCES;
        return chance(Parameter.PERCENT_DIVES)
                ? attempts.dive(aim, nodes, patience)
                : attempts.open(aim, nodes, preferences[random.nextInt(preferences.length)], patience);
    }

    private void keep(Gap best) {
        int value = gaps.value(best, tuning.count(Parameter.POOL_PUSHES_PER_REGION));
        if (value != Gaps.HOPELESS) {
            pool.add(
                    new LayoutPool.Pair(graph.lineTo(best.forward()), graph.lineTo(best.backward()), value + handicap));
        }
    }
}
