package dev.levelproof.report.diff;

import dev.levelproof.judge.engine.Engines;
import dev.levelproof.judge.engine.Fingerprint;
import dev.levelproof.level.Level;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a level is known by from one version to the next.
 *
 * @param id its {@code Id:} note
 * @param board its rows, joined by line feeds; empty where a file of results does not hold them
 */
public record LevelIdentity(
        String pack,
        @Nullable String id,
        String fingerprint,
        @Nullable String title,
        String board) {
    private static final Pattern FIGURES = Pattern.compile("[0-9]+");

    public static LevelIdentity of(Level level) {
        return new LevelIdentity(
                level.source().pack().intern(),
                level.id(),
                Fingerprint.of(level),
                level.title(),
                String.join("\n", level.rows()));
    }

    /** A title without its figures, which change when a pack is renumbered around an inserted level. */
    public static String withoutNumbers(@Nullable String title) {
        return title == null ? "" : FIGURES.matcher(title).replaceAll("").strip();
    }

    /** A hash of a level's content, rules, {@code Id} and title without numbers, with some lines about it. */
    public static long hash(Level level, String... remarks) {
        return Fingerprint.of(
                level,
                List.of(
                        level.id() + "\n" + withoutNumbers(level.title()),
                        String.join("\n", remarks),
                        Engines.of(level.game()).rulesHash(level).orElse("")));
    }

    public List<String> rows() {
        return board.lines().toList();
    }

    /** Whether it has a title that renumbering cannot have handed on to another level. */
    public boolean hasLastingTitle() {
        return title != null && !FIGURES.matcher(title).find();
    }

    /** Two levels that both have an {@code Id} are versions of each other only if it is the same. */
    public boolean mayBe(LevelIdentity other) {
        return id == null || other.id == null || id.equals(other.id);
    }

    /** Whether so few cells differ that one board was likely edited from the other. */
    public boolean isNear(LevelIdentity other) {
        return BoardEdit.between(other.rows(), rows()).isSmall();
    }
}
