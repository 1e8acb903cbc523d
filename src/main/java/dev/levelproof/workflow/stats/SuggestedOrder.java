package dev.levelproof.workflow.stats;

import dev.levelproof.level.Difficulty;
import dev.levelproof.level.Level;
import dev.levelproof.level.Playtest;
import dev.levelproof.level.Source;
import dev.levelproof.report.TableWriter;
import dev.levelproof.report.Text;
import dev.levelproof.store.Playtests;
import dev.levelproof.store.Run;
import dev.levelproof.store.RunResults;
import dev.levelproof.store.StoredResult;
import dev.levelproof.store.database.Database;
import dev.levelproof.workflow.stats.FailureModel.Estimate;
import dev.levelproof.workflow.stats.FailureModel.Evidence;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The levels of each world of a run from the easiest to the hardest, by players' results and the model together. */
public final class SuggestedOrder {
    private static final Comparator<Suggestion> EASIEST_FIRST = Comparator.comparingDouble(Suggestion::failureRate)
            .thenComparingDouble(
                    each -> Objects.requireNonNullElse(each.level().evidence().score(), 0.0));

    private record Entry(Source source, @Nullable String title, int place, Evidence evidence) {}

    private record Suggestion(Entry level, @Nullable Estimate estimate) {
        /** A level of which nothing is known comes last. */
        double failureRate() {
            return estimate == null ? Double.POSITIVE_INFINITY : estimate.failureRate();
        }
    }

    private final List<List<Suggestion>> worlds = new ArrayList<>();
    private final Map<Source, Integer> placesOfPlayed = new HashMap<>();
    private final double worthInPlays;
    private final long unusedResults;

    public SuggestedOrder(Database database, Run run) {
        Playtests playtests = new Playtests(database);
        List<Level> played = new ArrayList<>();
        Map<String, List<Entry>> byWorld = new LinkedHashMap<>();
        for (StoredResult stored : new RunResults(database, run.id())) {
            Level level = stored.result().level();
            Difficulty difficulty = stored.result().outcome().difficulty();
            Evidence evidence = new Evidence(difficulty == null ? null : difficulty.score(), playtests.of(level));
            List<Entry> world = byWorld.computeIfAbsent(level.source().world(), name -> new ArrayList<>());
            world.add(new Entry(level.source(), level.title(), world.size() + 1, evidence));
            if (evidence.played() != null) {
                played.add(level);
            }
        }
        FailureModel model = new FailureModel(byWorld.values().stream()
                .map(world -> world.stream().map(Entry::evidence).toList())
                .toList());
        byWorld.values().forEach(world -> addWorld(world, model));
        worthInPlays = model.worthInPlays();
        unusedResults = playtests.countOtherThan(played);
    }

    private void addWorld(List<Entry> levels, FailureModel model) {
        List<Suggestion> order = levels.stream()
                .map(level -> new Suggestion(level, model.estimate(worlds.size(), level.place() - 1)))
                .sorted(EASIEST_FIRST)
                .toList();
        for (int i = 0; i < order.size(); i++) {
            if (isPlayed(order.get(i))) {
                placesOfPlayed.put(order.get(i).level().source(), i + 1);
            }
        }
        worlds.add(order);
    }

    private static boolean isPlayed(Suggestion suggestion) {
        return suggestion.level().evidence().played() != null;
    }

    /** The suggested place in its world, from 1, of a level that has players' results. */
    @Nullable
    Integer placeOf(Source played) {
        return placesOfPlayed.get(played);
    }

    /** Every level of the run. */
    public void write(TableWriter table) {
        write(worlds.stream(), table);
    }

    /** Every level of the worlds that have players' results. */
    public void writePlayedWorlds(TableWriter table) {
        write(worlds.stream().filter(world -> world.stream().anyMatch(SuggestedOrder::isPlayed)), table);
    }

    private static void write(Stream<List<Suggestion>> shown, TableWriter table) {
        table.columns(List.of(
                "world",
                "suggested_place",
                "place",
                "pack",
                "level_index",
                "title",
                "plays",
                "failure_rate",
                "difficulty",
                "players_weight",
                "estimated_failure_rate"));
        shown.forEachOrdered(world -> {
            for (int i = 0; i < world.size(); i++) {
                table.row(row(world.get(i), i + 1));
            }
        });
        table.finish();
    }

    private static List<@Nullable Object> row(Suggestion suggestion, int suggestedPlace) {
        Entry level = suggestion.level();
        Playtest played = level.evidence().played();
        Estimate estimate = suggestion.estimate();
        return Arrays.<@Nullable Object>asList(
                level.source().world(),
                estimate == null ? null : suggestedPlace,
                level.place(),
                level.source().pack(),
                level.source().index(),
                level.title(),
                played == null ? 0L : played.plays(),
                played == null ? null : played.roundedFailureRate(),
                level.evidence().score(),
                estimate == null ? null : rounded(estimate.playersWeight()),
                estimate == null ? null : rounded(estimate.failureRate()));
    }

    private static double rounded(double share) {
        return Math.round(1000 * share) / 1000.0;
    }

    /** How the order came about, and what it leaves out. */
    public List<String> remarks() {
        List<String> remarks = new ArrayList<>();
        remarks.add(
                placesOfPlayed.isEmpty()
                        ? "The suggested order is the model's alone"
                        : "In the suggested order, a level's difficulty counts as much as "
                                + Text.count(Math.round(worthInPlays), "play"));
        if (unusedResults > 0) {
            remarks.add("Not used: the results of " + Text.count(unusedResults, "board")
                    + " that this run does not have, as after an edit");
        }
        long unplaced = worlds.stream()
                .flatMap(List::stream)
                .filter(suggestion -> suggestion.estimate() == null)
                .count();
        if (unplaced > 0) {
            remarks.add("No place is suggested for " + Text.count(unplaced, "level")
                    + " with neither a difficulty nor plays");
        }
        return remarks;
    }
}
