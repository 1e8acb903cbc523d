package dev.levelproof.sokoban.difficulty;

/**
 * What the model looks at, with its weights. Every scaled measure is 0 at its easiest and every weight is positive, so
 * each has a share of the score. The fitting tool, {@code FitDifficulty} in the test sources, prints the weights.
 */
enum Measure {
    PLAYER_PUSHES("pushes a simulated player needs", 0.152),
    DETOUR("times longer than it looks", 0.538),
    RARE_WINS("positions for each winnable one", 0.214),
    LOST_SHARE("share of positions that are lost", 0.448),
    WALKS("walks between pushes", 0.233),
    WALKS_PER_STEP("walks for each step of progress", 0.184),
    NARROWNESS("narrowness of the floor", 1.070),
    GOAL_CHOICE("share of goals open to a box", 0.631),

    // For a level too large for the survey to win. No players' data reaches this far: these weights are set, not
    // fitted.
    BOXES("boxes", 0.3),
    DISTANCE("pushes needed at the least", 0.15),
    DISTANCE_LEFT("pushes left where a quick search sticks", 0.2);

    /** The logit of the score when every fitted measure is 0. */
    static final double FITTED_BASE = -4.294;

    /** Puts the smallest levels that the survey cannot win beside the hardest that it can. */
    static final double ESTIMATED_BASE = -0.5;

    // Beyond the range of the players' levels, this measure stops growing.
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
            case LOST_SHARE, NARROWNESS, GOAL_CHOICE -> value;
            case PLAYER_PUSHES, DETOUR, BOXES -> StrictMath.log(Math.max(value, 1));
            case RARE_WINS -> StrictMath.log(Math.min(value, MOST_POSITIONS_PER_WINNABLE));
            case WALKS, DISTANCE, DISTANCE_LEFT -> StrictMath.log1p(value);
            case WALKS_PER_STEP -> StrictMath.log1p(USUAL_STEPS_PER_WALK * value);
        };
    }
}
