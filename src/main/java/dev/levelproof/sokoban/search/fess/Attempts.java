package dev.levelproof.sokoban.search.fess;

import dev.levelproof.sokoban.board.solution.Guide;
import dev.levelproof.sokoban.search.graph.SearchGraph;
import dev.levelproof.sokoban.search.strategy.IncompleteSearch;
import dev.levelproof.sokoban.search.strategy.SearchResult;
import dev.levelproof.sokoban.search.strategy.Task;
import dev.levelproof.sokoban.tuning.Parameter;
import dev.levelproof.sokoban.tuning.Tuning;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * One feature search after another, each with a new plan and new {@link AttemptSettings}. A search that suits a level
 * usually solves it within a few thousand nodes, and one that does not never will, so many short attempts beat one
 * long one. What an attempt proves lost stays proved for the next.
 *
 * <p>Each stage ends when it has stopped gaining. Patience follows Luby's sequence, so no length is ruled out.
 */
public final class Attempts implements IncompleteSearch {
    private static final Sink[] SINKS = {Sink.LAST_BASIN, Sink.ANY_START, Sink.EACH_START, Sink.BIGGEST_ROOM};

    /** How many moves of a guide are worth one box out of place. */
    private static final int[] MOVES_PER_BOX = {4, 2, 6, 10, 20, 20};

    private final Tuning tuning;
    private final SearchGraph graph;
    private final AttemptHistory forward;
    private final AttemptHistory backward;
    private final SplittableRandom random;
    private final List<Guide.Layout> guide;
    private int guided;
    private int begun;
    private AttemptHistory current;
    private AttemptSettings settings = AttemptSettings.PLAIN;
    private String name = "";

    // At most one of the stages is under way: planning prepares the search.
    private @Nullable PackingPlanner planner;
    private @Nullable FeatureSearch search;

    /** Seed 0 opens with a forward plan for each sink, which succeed most often; other seeds are random throughout. */
    public Attempts(Task task) {
        tuning = task.tuning();
        graph = task.pushing().graph();
        forward = new AttemptHistory(task.pushing());
        backward = new AttemptHistory(task.pulling());
        current = forward;
        guide = task.guide() == null ? List.of() : task.guide().layouts();
        random = new SplittableRandom(task.seed());
        begun = task.seed() == 0 ? 0 : SINKS.length;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public SearchResult.Unrefuted advance() {
        int patience = tuning.count(Parameter.ATTEMPT_PATIENCE)
                * luby(begun / tuning.count(Parameter.ATTEMPTS_PER_PATIENCE) + 1);
        if (planner != null) {
            if (!planner.advance() || planner.nodesSinceGain() > patience) {
                follow(planner.finish());
                planner = null;
            }
        } else if (search == null) {
            begin();
        } else if (!search.advance() || search.nodesSinceGain() > patience) {
            current.setFarthest(search.finish());
            search = null;
        }
        return graph.hasSolution() ? new SearchResult.Found(graph.solution()) : SearchResult.RUNNING;
    }

    private void begin() {
        if (!guide.isEmpty() && (guided < 2 || chance(tuning.count(Parameter.PERCENT_GUIDED_ATTEMPTS)))) {
            beginGuided();
            return;
        }
        boolean opening = begun < SINKS.length;
        current = !opening && chance(tuning.count(Parameter.PERCENT_BACKWARD_ATTEMPTS)) ? backward : forward;
        AttemptHistory opposite = current.problem().isForward() ? backward : forward;
        settings = begun == 0 ? AttemptSettings.PLAIN : AttemptSettings.random(random);
        name = current.problem().isForward() ? "plan-forward" : "plan-backward";
        Sink sink = SINKS[opening ? begun : random.nextInt(SINKS.length)];
        planner = new PackingPlanner(opposite.context(), opposite.problem(), sink, settings);
        begun++;
    }

    /** Follows an earlier solution: first from its start, then from its end, and then in any way. */
    private void beginGuided() {
        boolean opening = guided < 2;
        current = (opening ? guided == 1 : random.nextBoolean()) ? backward : forward;
        settings = opening ? AttemptSettings.PLAIN : AttemptSettings.random(random);
        name = current.problem().isForward() ? "guided-forward" : "guided-backward";
        int perBox = MOVES_PER_BOX[opening ? 0 : random.nextInt(MOVES_PER_BOX.length)];
        follow(new GuidePlan(current.problem(), guide, perBox));
        guided++;
    }

    /** A relay also starts from some point on the way of the last attempt, which may have gone wrong only later. */
    private void follow(Plan plan) {
        search = new FeatureSearch(current, current.problem(), plan, settings, 0);
        for (int root : graph.roots(current.problem())) {
            search.startFrom(root);
        }
        if (current.farthest() != SearchGraph.NO_NODE && chance(tuning.count(Parameter.PERCENT_RELAYS))) {
            List<Integer> way = graph.wayBackFrom(current.farthest());
            search.startFrom(way.get(random.nextInt(way.size())));
        }
    }

    private boolean chance(int percent) {
        return random.nextInt(100) < percent;
    }

    /** The sequence 1, 1, 2, 1, 1, 2, 4, 1, ..., counting from 1. */
    private static int luby(int index) {
        int rest = index;
        while (Integer.bitCount(rest + 1) != 1) {
            rest -= Integer.highestOneBit(rest) - 1;
        }
        return (rest + 1) / 2;
    }
}
