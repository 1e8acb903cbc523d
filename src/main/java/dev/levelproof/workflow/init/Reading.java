package dev.levelproof.workflow.init;

import dev.levelproof.judge.engine.Engines;
import dev.levelproof.level.Game;
import dev.levelproof.level.Note;
import dev.levelproof.level.notation.Alphabet;
import dev.levelproof.level.notation.LegendCandidate;
import dev.levelproof.pack.ReadOptions;
import dev.levelproof.pack.settings.Layout;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One way to read a pack: all that its {@code [[packs]]} would say. */
record Reading(@Nullable Game game, LegendCandidate legend, List<Note> notes, Layout layout) {
    static final LegendCandidate NO_LEGEND = new LegendCandidate(Map.of(), 0, List.of(), Map.of(), List.of(), false);
    static final Reading PLAIN = new Reading(null, NO_LEGEND, List.of(), Layout.NONE);

    boolean isLegendAlone() {
        return game == null && notes.isEmpty() && layout.equals(Layout.NONE);
    }

    /** Whether it finds the same pieces as another, whatever the rules. */
    boolean seesLike(Reading other) {
        return legendText().equals(other.legendText()) && layout.equals(other.layout);
    }

    Reading withNotes(List<Note> changed) {
        return new Reading(game, legend, changed, layout);
    }

    Reading withLayout(Layout changed) {
        return new Reading(game, legend, notes, changed);
    }

    /** This reading, in which more tokens have a meaning. */
    Reading defining(Map<String, Character> more) {
        Map<String, Character> meanings = new LinkedHashMap<>(legend.meanings());
        meanings.putAll(more);
        Map<String, Character> doubtful = new LinkedHashMap<>(legend.doubtful());
        doubtful.keySet().removeAll(more.keySet());
        List<String> open =
                legend.open().stream().filter(token -> !more.containsKey(token)).toList();
        return new Reading(
                game,
                new LegendCandidate(meanings, legend.byName(), open, doubtful, legend.maybeFloor(), legend.remaps()),
                notes,
                layout);
    }

    /**
     * This reading with floor for the tokens that it leaves open. That lets the solver tell boxes from goals on boards
     * that also have, say, ice. It is never written down.
     */
    Reading provisional() {
        Map<String, Character> floor = new LinkedHashMap<>();
        legend.open().forEach(token -> floor.put(token, '-'));
        return defining(floor);
    }

    /** Whether each character of some rows has a meaning, by the legend or as a usual symbol. */
    boolean explains(List<String> rows) {
        String usual = Engines.notations().of(Engines.notations().defaultGame()).symbols(List.of());
        return String.join("", rows)
                .chars()
                .allMatch(cell -> usual.indexOf(cell) >= 0 || legend.meanings().containsKey(Character.toString(cell)));
    }

    /** This reading with wall for a token that may be floor. No level is won by a wall. */
    Reading walling(String token) {
        LegendCandidate walled = defining(Map.of(token, '#')).legend();
        List<String> maybeFloor = new ArrayList<>(walled.maybeFloor());
        maybeFloor.add(token);
        return new Reading(
                game,
                new LegendCandidate(
                        walled.meanings(), walled.byName(), walled.open(), walled.doubtful(), maybeFloor, true),
                notes,
                layout);
    }

    String legendText() {
        Alphabet alphabet = Engines.notations().alphabet();
        return legend.meanings().entrySet().stream()
                .filter(pair -> canBeNamed(pair.getKey()))
                .map(pair -> pair.getKey() + "=" + alphabet.nameOf(pair.getValue()))
                .collect(Collectors.joining(","));
    }

    private static boolean canBeNamed(String token) {
        return token.length() == 1
                || !(token.isBlank()
                        || token.contains(",")
                        || token.contains("=")
                        || Engines.notations().alphabet().symbolNamed(token) != null);
    }

    ReadOptions options() {
        ReadOptions options = ReadOptions.of(Engines.notations()).withLayout(layout);
        options = game == null ? options : options.withGame(game);
        options = legendText().isEmpty() ? options : options.withLegend(legendText());
        for (Note note : notes) {
            options = options.withNote(note.key() + ": " + note.value());
        }
        return options;
    }
}
