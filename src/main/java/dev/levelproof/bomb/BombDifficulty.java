package dev.levelproof.bomb;

import dev.levelproof.bomb.map.BombMap;
import dev.levelproof.bomb.plan.PlanSearch;
import dev.levelproof.level.Difficulty;
import java.util.ArrayList;
import java.util.List;

/** Rates a solved map. The weights are a judgement; they have not been checked against players. */
final class BombDifficulty {
    private static final double PER_DOUBLING_OF_BOMBS = 0.11;
    private static final double FOR_NO_SPARE_BOMB = 0.35;
    private static final double FOR_GREEDY_FAILING = 0.25;
    private static final double PER_GREEDY_EXCESS = 0.8;
    private static final double PER_BIT_OF_RARITY = 0.08;

    /** One measurement and its weight before the scale is bent towards 100. */
    private record Part(String name, double value, double weight) {}

    private BombDifficulty() {}

    /**
     * Rates a map by its best plan.
     *
     * @param limit the bombs allowed, or {@link BombMap#NO_LIMIT}
     * @param greedyBombs what greedy play needs
     * @param rarity see {@link PlanSearch#rarity()}
     */
    static Difficulty rate(int bombs, int limit, int greedyBombs, double rarity) {
        if (bombs == 0) {
            return new Difficulty(0, List.of());
        }
        List<Part> parts = new ArrayList<>();
        parts.add(new Part("bombs needed", bombs, PER_DOUBLING_OF_BOMBS * StrictMath.log(bombs) / StrictMath.log(2)));
        if (limit != BombMap.NO_LIMIT) {
            // A tight limit tests little where there are only one or two bombs to place.
            double tightness = (bombs - 1.0) / (bombs + 1) / (1 + limit - bombs);
            parts.add(new Part("spare bombs", limit - bombs, FOR_NO_SPARE_BOMB * tightness));
        }
        int wasted = greedyBombs - bombs;
        double greed = PER_GREEDY_EXCESS * wasted / greedyBombs + (greedyBombs > limit ? FOR_GREEDY_FAILING : 0);
        parts.add(new Part("bombs that greedy play wastes", wasted, greed));
        parts.add(new Part("rarity of the best spots, in bits", tenths(rarity), PER_BIT_OF_RARITY * rarity));

        double total = 0;
        for (Part part : parts) {
            total += part.weight();
        }
        double score = -100 * StrictMath.expm1(-total);
        parts.sort((one, other) -> Double.compare(other.weight(), one.weight()));
        List<Difficulty.Factor> factors = new ArrayList<>();
        for (Part part : parts) {
            if (part.weight() > 0) {
                factors.add(new Difficulty.Factor(part.name(), part.value(), tenths(score * part.weight() / total)));
            }
        }
        return new Difficulty(tenths(score), factors);
    }

    private static double tenths(double value) {
        return Math.round(value * 10) / 10.0;
    }
}
