package dev.levelproof.config;

import dev.levelproof.judge.Shard;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the values that flags and levelproof.toml share. Each method throws {@link IllegalArgumentException} with
 * words for the user.
 */
public final class Values {
    private static final Pattern DURATION = Pattern.compile("(\\d{1,6}(?:\\.\\d{1,9})?) ?(ms|s|m|h)");
    private static final Pattern SHARD = Pattern.compile("(\\d{1,6})/(\\d{1,6})");

    private Values() {}

    public static Duration duration(String text) {
        Matcher parts = DURATION.matcher(text);
        if (!parts.matches()) {
            throw new IllegalArgumentException("'" + text + "' is no time; write it as 500ms, 10s, 5m or 2h");
        }
        long unitMillis = switch (parts.group(2)) {
            case "ms" -> 1;
            case "s" -> 1000;
            case "m" -> 60_000;
            default -> 3_600_000;
        };
        BigDecimal nanos = new BigDecimal(parts.group(1)).multiply(BigDecimal.valueOf(unitMillis * 1_000_000));
        if (nanos.longValue() <= 0) {
            throw new IllegalArgumentException("a time limit must be more than zero");
        }
        return Duration.ofNanos(nanos.longValue());
    }

    public static Charset charset(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    "unknown encoding '" + name + "'; use a name such as UTF-8, windows-1252, GBK or Shift_JIS", e);
        }
    }

    public static Shard shard(String text) {
        Matcher parts = SHARD.matcher(text);
        if (!parts.matches()) {
            throw new IllegalArgumentException("'" + text + "' is no shard; write 2/4 for the second of four");
        }
        return new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    }

    /** A constant by its name, in any case and with {@code -} for {@code _}. */
    public static <E> E choice(Class<E> type, String word) {
        List<String> names = choices(type);
        int found = names.indexOf(spelling(word));
        if (found < 0) {
            throw new IllegalArgumentException(Spelling.complaint("value", word, names));
        }
        return type.getEnumConstants()[found];
    }

    /** An enum's constants as the help spells them. */
    public static List<String> choices(Class<?> type) {
        return Arrays.stream(type.getEnumConstants())
                .map(constant -> spelling(((Enum<?>) constant).name()))
                .toList();
    }

    private static String spelling(String name) {
        return name.toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
