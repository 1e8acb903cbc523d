package dev.levelproof.judge.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.levelproof.judge.engine.Engines;
import dev.levelproof.judge.engine.LevelFault;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Severity;
import dev.levelproof.level.Source;
import dev.levelproof.level.rule.Rule;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Remembers every puzzle that it is shown, and tells where it saw one before. Only one thread may use it. */
public final class Duplicates {
    public static final Rule RULE = new Rule(
            "duplicate",
            Severity.WARNING,
            "The level repeats an earlier one, perhaps turned, mirrored or shifted, with the player in the same area.",
            "Remove one of the two. \"levelproof export --unique\" writes a pack without its repeats.");

    private static final int LONGEST_FORM_KEPT = 512;

    /** The canonical forms of one game, and by their numbers, where each came first. */
    private record Seen(TextIndex forms, List<Source> firsts) {}

    private final Map<Game, Seen> byGame = new EnumMap<>(Game.class);
    private final @Nullable NearDuplicates near;

    public Duplicates() {
        this(false);
    }

    /** With {@code near}, {@link #repeatIn} also finds the levels that differ from an earlier one in a few cells. */
    public Duplicates(boolean near) {
        this.near = near ? new NearDuplicates() : null;
    }

    /**
     * Takes the place of {@link #earlierCopyOf} where a finding is wanted.
     *
     * @throws LevelFault if Levelproof itself fails
     */
    public Optional<Repeat> repeatIn(Level level) {
        return earlierCopyOf(level)
                .map(first -> new Repeat(first, finding(first)))
                .or(() -> near == null ? Optional.empty() : near.closestTo(level));
    }

    /**
     * Where the first level that is the same puzzle stands. Empty if this is the first, or is not playable.
     *
     * @throws LevelFault if Levelproof itself fails
     */
    public Optional<Source> earlierCopyOf(Level level) {
        Optional<String> form = level.faults().isEmpty() ? formOf(level) : Optional.empty();
        if (form.isEmpty()) {
            return Optional.empty();
        }
        Seen seen = byGame.computeIfAbsent(level.game(), game -> new Seen(new TextIndex(), new ArrayList<>()));
        int number = seen.forms().numberOf(shortened(form.get()));
        if (number < seen.firsts().size()) {
            return Optional.of(seen.firsts().get(number));
        }
        seen.firsts().add(level.source());
        return Optional.empty();
    }

    /** The finding for a level that repeats the one at {@code first}. */
    public static Finding finding(Source first) {
        return RULE.finding("the same puzzle as " + name(first));
    }

    /** The report turns these words into a link. */
    static String name(Source level) {
        return "level " + level.index() + " at " + level.pack() + ":" + level.line();
    }

    /** A large board is remembered by its SHA-256, so that memory does not grow with the size of levels. */
    static String shortened(String form) {
        if (form.length() <= LONGEST_FORM_KEPT) {
            return form;
        }
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(form.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }

    private static Optional<String> formOf(Level level) {
        try {
            return Engines.of(level.game()).canonicalForm(level);
        } catch (RuntimeException e) {
            throw new LevelFault(level, e);
        }
    }
}
