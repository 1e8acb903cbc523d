package dev.levelproof.report.html;

import dev.levelproof.level.Verdict;
import dev.levelproof.report.Text;
import dev.levelproof.report.html.RunView.Totals;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One figure over the last runs, as bars on a scale of its own: stacked on the total, three broken levels among
 * thousands would not show. Public only for the templates.
 */
public record Trend(String name, List<Bar> bars) {

    /** One run's figure, and its height as a percentage of the highest. */
    public record Bar(long run, String value, long percent) {}

    public static List<Trend> of(List<Totals> runs) {
        return List.of(
                of("Levels", runs, Totals::levels),
                of("Not solved", runs, run -> run.levels() - run.verdicts().getOrDefault(Verdict.SOLVED, 0L)),
                of("Mean difficulty", runs, Totals::meanDifficulty));
    }

    public String latest() {
        return bars.get(bars.size() - 1).value();
    }

    private static Trend of(String name, List<Totals> runs, Function<Totals, @Nullable Number> figure) {
        double highest = runs.stream()
                .map(figure)
                .filter(Objects::nonNull)
                .mapToDouble(Number::doubleValue)
                .reduce(Double.MIN_VALUE, Math::max);
        return new Trend(
                name,
                runs.stream().map(run -> bar(run, figure.apply(run), highest)).toList());
    }

    private static Bar bar(Totals run, @Nullable Number value, double highest) {
        if (value == null) {
            return new Bar(run.id(), "none", 0);
        }
        String text = value instanceof Long count ? Text.grouped(count) : Wording.decimal(value.doubleValue());
        return new Bar(run.id(), text, Math.round(100 * value.doubleValue() / highest));
    }
}
