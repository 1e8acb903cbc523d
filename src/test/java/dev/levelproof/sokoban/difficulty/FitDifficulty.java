package dev.levelproof.sokoban.difficulty;

import dev.levelproof.search.Deadline;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.difficulty.WithinPackFit.Played;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.math3.stat.correlation.SpearmansCorrelation;

/**
 * Fits the weights in {@link Measure} to players' solve rates, and cross-validates the fit by leaving out whole packs.
 * docs/internals/difficulty.md has the command and the columns of the file.
 */
public final class FitDifficulty {
    /** The order of a smaller pack says too little. */
    private static final int LEAST_PACK = 8;

    private static final Pattern LAST_NUMBER = Pattern.compile("(\\d+)\\D*$");

    private final List<Played> levels;
    private final Map<String, List<Played>> packs;

    /**
     * Rank correlations of a score with the failure rate.
     *
     * @param withinPacks the mean over the packs that are large enough, weighted by their sizes
     */
    record Agreement(double withinPacks, double overall) {}

    FitDifficulty(List<Played> levels) {
        this.levels = levels;
        packs = levels.stream().collect(Collectors.groupingBy(Played::pack, LinkedHashMap::new, Collectors.toList()));
    }

    public static void main(String[] args) throws IOException {
        if (args.length != 1) {
            System.err.println("usage: FitDifficulty SOLVE_RATES.tsv");
            System.exit(2);
        }
        List<Played> levels = read(Path.of(args[0]));
        List<Profile> surveyed =
                levels.stream().map(Played::profile).filter(Profile::surveyed).toList();
        System.out.printf("%d levels, %d of them won by the survey%n", levels.size(), surveyed.size());
        new FitDifficulty(levels).report(List.copyOf(surveyed.get(0).values().keySet()));
    }

    private static List<Played> read(Path file) throws IOException {
        List<String> lines = Files.readAllLines(file);
        List<String> header = List.of(lines.get(0).split("\t", -1));
        List<Played> levels = new ArrayList<>();
        for (String line : lines.subList(1, lines.size())) {
            String[] fields = line.split("\t", -1);
            Board board = Board.of(
                    List.of(fields[header.indexOf("board")].replace('-', ' ').split("\\|", -1)));
            levels.add(new Played(
                    fields[header.indexOf("collection")],
                    place(fields[header.indexOf("level")]),
                    1 - Double.parseDouble(fields[header.indexOf("solve_rate")]),
                    Profile.of(board, Deadline.NONE)));
        }
        return levels;
    }

    /** The last number in a level's name. A level without one counts as the first of its pack. */
    private static int place(String name) {
        Matcher number = LAST_NUMBER.matcher(name);
        return number.find() ? Math.max(1, Integer.parseInt(number.group(1))) : 1;
    }

    private void report(List<Measure> measures) {
        WithinPackFit fit = new WithinPackFit(levels, measures);
        System.out.printf(Locale.ROOT, "  %-36s %6.3f%n", "FITTED_BASE", fit.base());
        for (Measure measure : measures) {
            System.out.printf(Locale.ROOT, "  %-36s %6.3f%n", measure, fit.weight(measure));
        }
        System.out.println("Spearman correlation with the failure rate, within packs and overall:");
        print(
                "shipped weights, on their own data",
                agreement(level -> level.profile().logit()));
        print("one pack left out at a time", crossValidate(measures));
        for (Measure dropped : measures) {
            print(
                    "  without " + dropped,
                    crossValidate(measures.stream().filter(m -> m != dropped).toList()));
        }
    }

    /** Scores each level by a fit that has seen no level of its pack. */
    Agreement crossValidate(List<Measure> measures) {
        Map<String, WithinPackFit> without = new LinkedHashMap<>();
        for (String pack : packs.keySet()) {
            List<Played> others =
                    levels.stream().filter(level -> !level.pack().equals(pack)).toList();
            without.put(pack, new WithinPackFit(others, measures));
        }
        return agreement(level -> without.get(level.pack()).logit(level.profile()));
    }

    private Agreement agreement(ToDoubleFunction<Played> score) {
        double sum = 0;
        int counted = 0;
        for (List<Played> pack : packs.values()) {
            if (pack.size() >= LEAST_PACK) {
                sum += pack.size() * spearman(pack, score);
                counted += pack.size();
            }
        }
        return new Agreement(sum / counted, spearman(levels, score));
    }

    private static double spearman(List<Played> levels, ToDoubleFunction<Played> score) {
        return new SpearmansCorrelation()
                .correlation(
                        levels.stream().mapToDouble(score).toArray(),
                        levels.stream().mapToDouble(Played::failureRate).toArray());
    }

    private static void print(String name, Agreement agreement) {
        System.out.printf(Locale.ROOT, "  %-36s %6.3f %6.3f%n", name, agreement.withinPacks(), agreement.overall());
    }
}
