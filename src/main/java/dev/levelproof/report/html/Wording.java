package dev.levelproof.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Verdict;
import dev.levelproof.report.Text;
import java.net.URLEncoder;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How the report says things, whatever the machine's locale. Public only for the templates. */
public final class Wording {
    private static final DateTimeFormatter MOMENT =
            DateTimeFormatter.ofPattern("d MMM uuuu, HH:mm 'UTC'", Locale.US).withZone(ZoneOffset.UTC);

    private static final int NAMES_LISTED = 10;

    private Wording() {}

    public static String decimal(double number) {
        return String.format(Locale.US, "%.1f", number);
    }

    /** A shell's wildcard may have given thousands of names. */
    public static String firstOf(List<String> names) {
        return names.size() <= NAMES_LISTED
                ? String.join(", ", names)
                : firstOf(names.subList(0, NAMES_LISTED)) + " and " + Text.grouped(names.size() - NAMES_LISTED)
                        + " more";
    }

    public static String moment(Instant instant) {
        return MOMENT.format(instant);
    }

    public static String duration(Duration took) {
        if (took.toMinutes() == 0) {
            return decimal(took.toMillis() / 1000.0) + " s";
        }
        return took.toHours() == 0
                ? took.toMinutes() + " min " + took.toSecondsPart() + " s"
                : took.toHours() + " h " + took.toMinutesPart() + " min";
    }

    /** Such as "Dead start" for {@code DEAD_START}. */
    public static String label(Enum<?> constant) {
        String name = constant.name();
        return name.charAt(0) + name.substring(1).toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    /** Such as "dead-start": the name of a constant's style class and icon. */
    public static String style(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static String meaning(Verdict verdict) {
        return switch (verdict) {
            case SOLVED -> "Confirmed by replay";
            case DEAD_START -> "Lost before the first move";
            case UNSOLVABLE -> "Proved by a complete search";
            case UNKNOWN -> "The budget ran out";
            case INVALID -> "Not a playable level";
        };
    }

    public static String title(@Nullable String title, int index) {
        return title == null || title.isBlank() ? "Level " + index : title;
    }

    /** As JSON, for an attribute that a script reads. */
    public static String cells(List<Cell> cells) {
        return cells.stream()
                .map(cell -> List.of(cell.row(), cell.col()))
                .toList()
                .toString();
    }

    /** The link to a level's page, which stays the same from run to run. {@code route.js} reads it. */
    public static String link(String pack, int index) {
        return "#level?pack=" + URLEncoder.encode(pack, UTF_8).replace("%2F", "/") + "&index=" + index;
    }
}
