package dev.levelproof.report;

import dev.levelproof.judge.engine.Engines;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Source;
import dev.levelproof.level.Tries;
import dev.levelproof.level.Unit;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Small pieces of wording that the writers share. */
public final class Text {
    private static final char REPLACEMENT = '\uFFFD';

    private Text() {}

    /**
     * Text from a pack, made safe for one line of a terminal, a log or XML: whatever could move the cursor, start a
     * line or reorder the rest becomes a replacement character.
     */
    public static String printable(String text) {
        StringBuilder safe = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); ) {
            int symbol = text.codePointAt(i);
            i += Character.charCount(symbol);
            if (symbol == '\t') {
                safe.append(' ');
            } else {
                safe.appendCodePoint(isUnprintable(symbol) ? REPLACEMENT : symbol);
            }
        }
        return safe.toString();
    }

    static boolean isUnprintable(int symbol) {
        return Character.isISOControl(symbol)
                || (symbol >= 0x2028 && symbol <= 0x202E) // line separators and direction overrides
                || (symbol >= 0x2066 && symbol <= 0x2069) // direction isolates
                || (symbol >= Character.MIN_SURROGATE && symbol <= Character.MAX_SURROGATE)
                || symbol == 0xFFFE
                || symbol == 0xFFFF;
    }

    /** A count with its noun, as in "1 push" and "1,200 pushes". */
    public static String count(long count, String noun) {
        String ending = noun.endsWith("sh") || noun.endsWith("x") ? "es" : "s";
        return grouped(count) + " " + noun + (count == 1 ? "" : ending);
    }

    /** As in "1 push" and "1,024 pushes". */
    public static String count(int count, Unit unit) {
        return count == 1 ? unit.count(1) : grouped(count) + " " + unit.id();
    }

    /** A count with commas. {@code String.format} would load locale data, which costs a start 20 ms. */
    public static String grouped(long count) {
        StringBuilder digits = new StringBuilder(Long.toString(count));
        for (int at = digits.length() - 3; at > 0; at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }

    /** As in "5 times, for 4m 05s in all". */
    public static String tries(Tries tries) {
        return count(tries.count(), "time") + ", for " + duration(tries.seconds()) + " in all";
    }

    /** As in "Range: 1, Retreat: yes"; empty if the level's game names no rules. */
    public static String assumedRules(Level level) {
        return Engines.of(level.game()).assumedRules(level).stream()
                .map(rule -> rule.key() + ": " + rule.value())
                .collect(Collectors.joining(", "));
    }

    /** A span of time at the precision that a person wants: "0.42s", "12.3s", "4m 05s", "2h 10m". */
    public static String duration(double seconds) {
        long hundredths = Math.round(seconds * 100);
        long whole = hundredths / 100;
        if (whole < 10) {
            return whole + "." + twoDigits(hundredths % 100) + "s";
        }
        if (whole < 60) {
            return whole + "." + hundredths % 100 / 10 + "s";
        }
        return whole < 3600
                ? whole / 60 + "m " + twoDigits(whole % 60) + "s"
                : whole / 3600 + "h " + twoDigits(whole / 60 % 60) + "m";
    }

    /** A level as a designer would name it: {@code level 12 "The cellar"}. */
    public static String name(int index, @Nullable String title) {
        boolean saysNothing = title == null || title.equals(Integer.toString(index));
        return "level " + index + (saysNothing ? "" : " \"" + title + "\"");
    }

    static String name(Level level) {
        return name(level.source().index(), level.title());
    }

    /** One line: {@code file:line: rule message [severity]}. */
    public static String headline(String pack, int line, Finding finding, Style style) {
        String excuse = switch (finding.excuse()) {
            case NONE -> "";
            case EXPECTED -> ", expected";
            case BASELINE -> ", in the baseline";
        };
        return style.bold(printable(pack) + ":" + line + ":") + " "
                + style.of(finding, finding.rule()) + " " + printable(finding.message()) + " "
                + style.dim("[" + finding.severity().id() + excuse + "]") + "\n";
    }

    /** The line of the file that a finding points at. */
    static int lineOf(Source source, Finding finding) {
        if (finding.line() != Finding.AT_BOARD) {
            return finding.line();
        }
        return finding.cells().isEmpty()
                ? source.line()
                : source.lineOf(finding.cells().get(0));
    }

    /** The column of the file that a finding points at, or 0 if it is about no one character. */
    static int columnOf(Source source, Finding finding) {
        boolean atCell = finding.line() == Finding.AT_BOARD && !finding.cells().isEmpty();
        return atCell && source.margin() != Source.ENCODED
                ? source.columnOf(finding.cells().get(0))
                : 0;
    }

    private static String twoDigits(long figure) {
        return (figure < 10 ? "0" : "") + figure;
    }
}
