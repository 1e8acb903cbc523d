package dev.levelproof.judge.compare;

import dev.levelproof.level.Difficulty;
import dev.levelproof.level.Playtest;
import dev.levelproof.level.Result;
import dev.levelproof.level.Source;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** How well the order of levels by difficulty agrees with their order by how often players fail. */
public final class PlayerAgreement {
    /** Any two levels agree perfectly or not at all. */
    private static final int FEWEST_TO_CORRELATE = 3;

    private final List<Played> played = new ArrayList<>();

    /** A level that has both a difficulty and players' results. */
    public record Played(Source source, @Nullable String title, double difficulty, Playtest playtest) {}

    /** A level's places among those compared, from 1 for the easiest. Levels that tie share their mean place. */
    public record Ranked(Played level, double byModel, double byPlayers) {
        /** Above zero if players find the level harder than the model does. */
        public double gap() {
            return byPlayers - byModel;
        }
    }

    /** A level without a difficulty cannot be compared, and is left out. */
    public void add(Result result, Playtest playtest) {
        Difficulty difficulty = result.outcome().difficulty();
        if (difficulty != null) {
            played.add(new Played(result.level().source(), result.level().title(), difficulty.score(), playtest));
        }
    }

    public int levels() {
        return played.size();
    }

    /** The first of {@link #byDisagreement}, as far as there is any. */
    public List<Ranked> widestGaps(int most) {
        return byDisagreement().stream()
                .filter(ranked -> ranked.gap() != 0)
                .limit(most)
                .toList();
    }

    /** The levels, widest gap first, and of equal gaps the one with most plays. */
    public List<Ranked> byDisagreement() {
        double[] byModel = ranks(Played::difficulty);
        double[] byPlayers = ranks(level -> level.playtest().failureRate());
        return IntStream.range(0, played.size())
                .mapToObj(i -> new Ranked(played.get(i), byModel[i], byPlayers[i]))
                .sorted(Comparator.comparingDouble((Ranked ranked) -> -Math.abs(ranked.gap()))
                        .thenComparingLong(ranked -> -ranked.level().playtest().plays()))
                .toList();
    }

    /** Spearman's, from -1 to 1 with two decimals. Null for too few levels, or if either side ranks all alike. */
    public @Nullable Double rankCorrelation() {
        double middle = (played.size() + 1) / 2.0;
        double together = 0;
        double modelSpread = 0;
        double playersSpread = 0;
        for (Ranked ranked : byDisagreement()) {
            double model = ranked.byModel() - middle;
            double players = ranked.byPlayers() - middle;
            together += model * players;
            modelSpread += model * model;
            playersSpread += players * players;
        }
        if (played.size() < FEWEST_TO_CORRELATE || modelSpread == 0 || playersSpread == 0) {
            return null;
        }
        return Math.round(100 * together / Math.sqrt(modelSpread * playersSpread)) / 100.0;
    }

    private double[] ranks(ToDoubleFunction<Played> figure) {
        double[] figures = played.stream().mapToDouble(figure).toArray();
        double[] sorted = figures.clone();
        Arrays.sort(sorted);
        Map<Double, Double> rankOf = new HashMap<>();
        int first = 0;
        for (int end = 1; end <= sorted.length; end++) {
            if (end == sorted.length || sorted[end] != sorted[first]) {
                rankOf.put(sorted[first], (first + 1 + end) / 2.0);
                first = end;
            }
        }
        return Arrays.stream(figures)
                .map(each -> Objects.requireNonNull(rankOf.get(each)))
                .toArray();
    }
}
