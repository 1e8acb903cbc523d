package dev.levelproof.sokoban.difficulty;

import dev.levelproof.search.Bits;
import dev.levelproof.search.Deadline;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.geometry.Symmetry;
import dev.levelproof.sokoban.board.solution.Pushes;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The measures of one level.
 *
 * @param surveyed whether the survey found a win, so that the measures are the fitted ones
 * @param solution the shortest that the survey found, for the board as it was drawn
 */
record Profile(
        boolean surveyed,
        Map<Measure, Double> values,
        @Nullable String solution) {

    private static final ThreadLocal<SurveyMemory> MEMORY = ThreadLocal.withInitial(SurveyMemory::new);

    /** Measures a board that does not start solved, in its canonical orientation. */
    static Profile of(Board drawn, Deadline deadline) {
        deadline.checkBeforePass(drawn.words());
        Symmetry.Canonical canonical = Symmetry.canonicalBoard(drawn);
        NaiveHeuristic heuristic = new NaiveHeuristic(canonical.board(), deadline);
        Survey survey = Survey.of(heuristic, MEMORY.get());
        if (!survey.foundWin()) {
            return estimate(heuristic);
        }
        Winnability winnability = new Winnability(survey.graph());
        Pushes shortest = new Pushes();
        for (int push : winnability.shortestWin()) {
            int from = survey.graph().from(push);
            shortest.add(from, canonical.board().directionOf(survey.graph().to(push) - from));
        }
        return new Profile(
                true,
                measure(heuristic, survey.graph(), winnability, shortest),
                canonical.movesAsDrawn(shortest.toLurd(canonical.board())));
    }

    /** The score before it is squeezed between 0 and 100. */
    double logit() {
        double logit = surveyed ? Measure.FITTED_BASE : Measure.ESTIMATED_BASE;
        for (Measure measure : values.keySet()) {
            logit += term(measure);
        }
        return logit;
    }

    double term(Measure measure) {
        return measure.weight() * scaled(measure);
    }

    double scaled(Measure measure) {
        return measure.scale(Objects.requireNonNull(values.get(measure)));
    }

    private static Map<Measure, Double> measure(
            NaiveHeuristic heuristic, PushGraph graph, Winnability winnability, Pushes shortest) {
        Board board = heuristic.board();
        double walks = walks(board, shortest);
        Map<Measure, Double> values = new EnumMap<>(Measure.class);
        values.put(Measure.RISK, new SimulatedPlayer(graph, winnability).risk());
        values.put(Measure.GOAL_TRAPS, winnability.goalTrapShare(heuristic));
        values.put(Measure.DETOUR, winnability.detour());
        values.put(Measure.RARE_WINS, winnability.positionsPerWinnable());
        values.put(Measure.LOST_SHARE, winnability.lostShare());
        values.put(Measure.PUSHES, (double) shortest.size());
        values.put(Measure.WALKS, walks);
        values.put(Measure.WALKS_PER_STEP, walks / (heuristic.apparentDistance() + 1));
        values.put(Measure.NARROWNESS, FloorMeasures.narrowness(board));
        values.put(Measure.GOAL_CHOICE, FloorMeasures.goalChoice(heuristic.problem()));
        return values;
    }

    /** How often the player has to walk before the next push. */
    private static int walks(Board board, Pushes solution) {
        int walks = 0;
        int player = board.player();
        for (int i = 0; i < solution.size(); i++) {
            walks += player + board.step(solution.direction(i)) == solution.box(i) ? 0 : 1;
            player = solution.box(i);
        }
        return walks;
    }

    private static Profile estimate(NaiveHeuristic heuristic) {
        return estimate(
                Bits.count(heuristic.board().boxes()),
                heuristic.apparentDistance(),
                DirectDelivery.shareLeft(heuristic.problem()));
    }

    static Profile estimate(int boxes, int distance, double entangled) {
        Map<Measure, Double> values = new EnumMap<>(Measure.class);
        values.put(Measure.BOXES, (double) boxes);
        values.put(Measure.DISTANCE, (double) distance);
        values.put(Measure.ENTANGLED, entangled);
        return new Profile(false, values, null);
    }
}
