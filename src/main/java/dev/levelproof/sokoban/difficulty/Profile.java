package dev.levelproof.sokoban.difficulty;

import dev.levelproof.sokoban.board.Bits;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Symmetry;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;

/**
 * The measures of one level.
 *
 * @param surveyed whether the survey found a win, so that the measures are the fitted ones
 */
record Profile(boolean surveyed, Map<Measure, Double> values) {

    /** Measures a board that does not start solved, in its canonical orientation. */
    static Profile of(Board drawn) {
        Terrain terrain = new Terrain(Symmetry.canonicalBoard(drawn));
        Survey survey = new Survey(terrain);
        return survey.foundWin() ? measure(terrain, survey.graph()) : estimate(terrain);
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

    private static Profile measure(Terrain terrain, PushGraph graph) {
        Board board = terrain.board();
        Outlook outlook = new Outlook(graph);
        double walks = new Route(graph, outlook).walks(board.player());
        Map<Measure, Double> values = new EnumMap<>(Measure.class);
        values.put(Measure.PLAYER_PUSHES, new SimulatedPlayer(graph, outlook).pushesPerWin());
        values.put(Measure.DETOUR, outlook.detour());
        values.put(Measure.RARE_WINS, outlook.positionsPerWinnable());
        values.put(Measure.LOST_SHARE, outlook.lostShare());
        values.put(Measure.WALKS, walks);
        values.put(Measure.WALKS_PER_STEP, walks / (terrain.apparentDistance() + 1));
        values.put(Measure.NARROWNESS, Layout.narrowness(board));
        values.put(Measure.GOAL_CHOICE, Layout.goalChoice(terrain.course()));
        return new Profile(true, values);
    }

    private static Profile estimate(Terrain terrain) {
        Map<Measure, Double> values = new EnumMap<>(Measure.class);
        values.put(Measure.BOXES, (double) Bits.count(terrain.board().boxes()));
        values.put(Measure.DISTANCE, (double) terrain.apparentDistance());
        values.put(Measure.ENTANGLED, Porter.shareLeft(terrain.course()));
        return new Profile(false, values);
    }
}
