package dev.levelproof.store.query;

import dev.levelproof.judge.compare.PlayerAgreement;
import dev.levelproof.level.Difficulty;
import dev.levelproof.level.Playtest;
import dev.levelproof.level.Result;
import dev.levelproof.level.Source;
import dev.levelproof.level.Verdict;
import dev.levelproof.store.Playtests;
import dev.levelproof.store.Run;
import dev.levelproof.store.RunResults;
import dev.levelproof.store.Runs;
import dev.levelproof.store.database.Database;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Verdicts and difficulty of stored runs, by group. */
public final class Statistics {
    /** Of the histogram, each a tenth of the scale. */
    static final int BINS = 10;

    private static final int[] PERCENTILES = {25, 50, 75, 90};
    private static final String UNRATED = "unrated";

    /** What makes a group. */
    public enum By {
        PACK,
        WORLD,
        VERDICT,
        BAND,
        RUN
    }

    private final By by;
    private final Map<Object, Group> groups = new LinkedHashMap<>();
    private final long[] histogram = new long[BINS];
    private final Map<Object, Run> runsById = new HashMap<>();
    private final Playtests playtests;
    private PlayerAgreement agreement = new PlayerAgreement();
    private long unfitted;

    /** The histogram and the agreement are of the last of the runs. */
    public Statistics(Database database, List<Run> runs, By by) {
        this.by = by;
        this.playtests = new Playtests(database);
        if (by == By.VERDICT) {
            Arrays.stream(Verdict.values()).forEach(verdict -> groups.put(verdict.name(), new Group()));
        } else if (by == By.BAND) {
            Arrays.stream(Difficulty.Band.values()).forEach(band -> groups.put(band.id(), new Group()));
        }
        for (Run run : runs) {
            if (by == By.RUN) {
                groups.put(run.id(), new Group());
                runsById.put(run.id(), run);
            }
            Arrays.fill(histogram, 0);
            agreement = new PlayerAgreement();
            new RunResults(database, run.id()).forEach(stored -> add(run, stored.result()));
        }
        groups.values().removeIf(group -> by != By.RUN && group.levels == 0);
    }

    private void add(Run run, Result result) {
        Difficulty difficulty = result.outcome().difficulty();
        Object key = switch (by) {
            case PACK -> result.level().source().pack();
            case WORLD -> result.level().source().world();
            case VERDICT -> result.verdict().name();
            case BAND -> difficulty == null ? UNRATED : difficulty.band().id();
            case RUN -> run.id();
        };
        Group group = groups.computeIfAbsent(key, unseen -> new Group());
        group.add(result);
        Playtest playtest = playtests.of(result.level());
        if (playtest != null) {
            group.addPlayers(result, playtest);
            agreement.add(result, playtest);
        }
        if (difficulty != null) {
            unfitted += difficulty.caveat() == null ? 0 : 1;
            histogram[Math.min((int) (difficulty.score() * BINS / 100), BINS - 1)]++;
        }
    }

    /** How many rated levels fall in each bin, easiest first. */
    public long[] histogram() {
        return histogram.clone();
    }

    /** How many of the scores, in all the runs, were not fitted to their level's rules. */
    public long unfitted() {
        return unfitted;
    }

    /** Null if the database holds no players' results. */
    public @Nullable PlayerAgreement agreement() {
        return playtests.isEmpty() ? null : agreement;
    }

    public List<String> columns() {
        List<String> names = new ArrayList<>(List.of(by.name().toLowerCase(Locale.ROOT), "levels"));
        Arrays.stream(Verdict.values()).forEach(verdict -> names.add(Runs.columnOf(verdict)));
        names.addAll(List.of("mean", "min", "p25", "median", "p75", "p90", "max", "easiest", "hardest"));
        if (by == By.RUN) {
            names.addAll(List.of("started_at", "label", "git_branch", "git_commit"));
        }
        if (!playtests.isEmpty()) {
            names.addAll(List.of("plays", "failure_rate", "rank_correlation"));
        }
        return names;
    }

    /** One row a group. */
    public void forEachRow(Consumer<List<@Nullable Object>> action) {
        groups.forEach((key, group) -> {
            List<@Nullable Object> row = group.row(key);
            Run run = runsById.get(key);
            if (run != null) {
                row.add(run.started().truncatedTo(ChronoUnit.SECONDS).toString());
                row.add(run.origin().label());
                row.add(run.origin().branch());
                row.add(run.origin().commit());
            }
            if (!playtests.isEmpty()) {
                group.appendPlayers(row);
            }
            action.accept(row);
        });
    }

    private static final class Group {
        private final Map<Verdict, Long> verdicts = new EnumMap<>(Verdict.class);
        private long levels;
        private double[] scores = new double[1];
        private int rated;
        private @Nullable Rated easiest;
        private @Nullable Rated hardest;
        private final PlayerAgreement agreement = new PlayerAgreement();
        private @Nullable Playtest played;

        void addPlayers(Result result, Playtest playtest) {
            played = played == null ? playtest : played.plus(playtest);
            agreement.add(result, playtest);
        }

        void appendPlayers(List<@Nullable Object> row) {
            row.add(played == null ? 0L : played.plays());
            row.add(played == null ? null : played.roundedFailureRate());
            row.add(agreement.rankCorrelation());
        }

        void add(Result result) {
            levels++;
            verdicts.merge(result.verdict(), 1L, Long::sum);
            Difficulty difficulty = result.outcome().difficulty();
            if (difficulty == null) {
                return;
            }
            if (rated == scores.length) {
                scores = Arrays.copyOf(scores, 2 * rated);
            }
            scores[rated++] = difficulty.score();
            Rated level = new Rated(result.level().source(), result.level().title(), difficulty.score());
            easiest = easiest == null || level.score() < easiest.score() ? level : easiest;
            hardest = hardest == null || level.score() > hardest.score() ? level : hardest;
        }

        List<@Nullable Object> row(Object key) {
            List<@Nullable Object> row = new ArrayList<>(List.of(key, levels));
            Arrays.stream(Verdict.values()).forEach(verdict -> row.add(verdicts.getOrDefault(verdict, 0L)));
            Arrays.sort(scores, 0, rated);
            row.add(
                    rated == 0
                            ? null
                            : Math.round(10 * Arrays.stream(scores, 0, rated).sum() / rated) / 10.0);
            row.add(percentile(0));
            Arrays.stream(PERCENTILES).forEach(percent -> row.add(percentile(percent)));
            row.add(percentile(100));
            row.add(easiest == null ? null : easiest.nameIn(key));
            row.add(hardest == null ? null : hardest.nameIn(key));
            return row;
        }

        /** By nearest rank, so it is the score of a level that is there. */
        private @Nullable Double percentile(int percent) {
            return rated == 0 ? null : scores[(int) Math.max(((long) percent * rated + 99) / 100 - 1, 0)];
        }
    }

    private record Rated(Source source, @Nullable String title, double score) {
        String nameIn(Object group) {
            boolean withPack = !source.pack().equals(group);
            return (withPack ? source.pack() + " " : "") + "#" + source.index() + (title == null ? "" : " " + title);
        }
    }
}
