package dev.levelproof.sokoban.difficulty;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.ranking.NaturalRanking;

/**
 * Weights that order the levels of a pack: a ridge regression on the ranks of the failure rates, which a few freak
 * levels cannot pull about. A term for each pack and two for a level's place in it take up what is due to who played.
 * Those terms are thrown away, so a score depends on the board alone.
 */
final class WithinPackFit {
    // The players' levels are for beginners and improvers, so their scores are laid over the middle of the scale.
    private static final double MIDDLE_LOGIT = -0.3;
    private static final double LOGIT_DEVIATION = 0.76;

    /** The measures overlap, and without a penalty their weights would follow the noise. */
    private static final double MEASURE_PENALTY = 100;

    /** A pack of this many levels has half of its offset put down to its players. */
    private static final double PACK_PENALTY = 3;

    /** Only keeps the equations solvable when all levels have the same place. */
    private static final double PLACE_PENALTY = 1e-6;

    private static final int PLACE_TERMS = 2;

    private final List<Measure> measures;
    private final double[] weights;
    private final double base;

    /** @param place counts from 1 */
    record Played(String pack, int place, double failureRate, Profile profile) {}

    WithinPackFit(List<Played> training, List<Measure> measures) {
        this.measures = measures;
        List<Played> levels =
                training.stream().filter(level -> level.profile().surveyed()).toList();
        weights = regress(levels);
        double[] sums =
                levels.stream().mapToDouble(level -> sum(level.profile())).toArray();
        double stretch = LOGIT_DEVIATION / Math.sqrt(StatUtils.variance(sums));
        Arrays.setAll(weights, i -> stretch * weights[i]);
        base = MIDDLE_LOGIT - stretch * StatUtils.mean(sums);
    }

    double base() {
        return base;
    }

    double weight(Measure measure) {
        return weights[measures.indexOf(measure)];
    }

    double logit(Profile profile) {
        return profile.surveyed() ? base + sum(profile) : profile.logit();
    }

    private double sum(Profile profile) {
        return IntStream.range(0, weights.length)
                .mapToDouble(i -> weights[i] * profile.scaled(measures.get(i)))
                .sum();
    }

    /** The columns are the measures, the place terms, the packs and a constant. */
    private double[] regress(List<Played> levels) {
        List<String> packs = levels.stream().map(Played::pack).distinct().toList();
        int firstPlace = measures.size();
        int firstPack = firstPlace + PLACE_TERMS;
        int constant = firstPack + packs.size();
        RealMatrix design = MatrixUtils.createRealMatrix(levels.size(), constant + 1);
        for (int row = 0; row < levels.size(); row++) {
            Played level = levels.get(row);
            for (int i = 0; i < measures.size(); i++) {
                design.setEntry(row, i, level.profile().scaled(measures.get(i)));
            }
            design.setEntry(row, firstPlace, Math.log(level.place()));
            design.setEntry(row, firstPlace + 1, 1.0 / level.place());
            design.setEntry(row, firstPack + packs.indexOf(level.pack()), 1);
            design.setEntry(row, constant, 1);
        }
        RealMatrix normal = design.transpose().multiply(design);
        for (int i = 0; i < constant; i++) {
            double penalty = i < firstPlace
                    ? MEASURE_PENALTY * StatUtils.variance(design.getColumn(i))
                    : i < firstPack ? PLACE_PENALTY : PACK_PENALTY;
            normal.addToEntry(i, i, penalty);
        }
        double[] ranks = new NaturalRanking()
                .rank(levels.stream().mapToDouble(Played::failureRate).toArray());
        return new LUDecomposition(normal)
                .getSolver()
                .solve(design.preMultiply(new ArrayRealVector(ranks)))
                .getSubVector(0, measures.size())
                .toArray();
    }
}
