package dev.levelproof.sokoban.difficulty;

/**
 * What the model looks at, with its weights. Every scaled measure is 0 at its easiest and every weight is positive, so
 * each has a share of the score. The fitting tool, {@code FitDifficulty} in the test sources, prints the weights.
 */
enum Measure {
    RISK("risk that a simulated player goes wrong", 0.238),
    GOAL_TRAPS("share of pushes onto goals that are traps", 0.443),
    DETOUR("times longer than it looks", 0.448),
    RARE_WINS("positions for each winnable one", 0.144),
    LOST_SHARE("share of positions that are lost", 0.789),
    PUSHES("pushes in a solution", 0.052),
    WALKS("walks between pushes", 0.165),
    WALKS_PER_STEP("walks for each step of progress", 0.245),
    NARROWNESS("narrowness of the floor", 1.110),
    GOAL_CHOICE("share of goals open to a box", 0.451),

    // For a level that the survey cannot win. Too few of the players' levels are such, so these weights are not fitted.
    BOXES("boxes", 0.4),
    DISTANCE("pushes needed at the least", 0.15),
    ENTANGLED("share of boxes that cannot go straight to a goal", 1.5);

    /** The logit of the score when every fitted measure is 0. */
    static final double FITTED_BASE = -3.838;

    /** Gives small levels just beyond the survey's reach about what a longer survey gives them on average. */
    static final double ESTIMATED_BASE = -1.65;

    /** Keeps the measure near the range of the players' levels. */
    private static final double MOST_POSITIONS_PER_WINNABLE = 200;

    private static final double USUAL_STEPS_PER_WALK = 4;

    private final String label;
    private final double weight;

    Measure(String label, double weight) {
        this.label = label;
        this.weight = weight;
    }

    String label() {
        return label;
    }

    double weight() {
        return weight;
    }

    /** What the weight multiplies. {@link StrictMath} gives the same bits on every machine. */
    double scale(double value) {
        return switch (this) {
            case GOAL_TRAPS, LOST_SHARE, NARROWNESS, GOAL_CHOICE -> value;
            case DETOUR, PUSHES, BOXES -> StrictMath.log(Math.max(value, 1));
            case ENTANGLED -> StrictMath.sqrt(value);
            case RARE_WINS -> StrictMath.log(Math.min(value, MOST_POSITIONS_PER_WINNABLE));
            case RISK, WALKS, DISTANCE -> StrictMath.log1p(value);
            case WALKS_PER_STEP -> StrictMath.log1p(USUAL_STEPS_PER_WALK * value);
        };
    }
}
