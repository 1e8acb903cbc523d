package dev.levelproof.sokoban.notation;

import dev.levelproof.level.notation.Sketch;
import dev.levelproof.level.notation.TokenNames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.LongPredicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The tokens of a pack, each as one bit, and what their names say. The rarest share the last bit. */
final class PackTokens {
    private static final int MOST = Long.SIZE - 1;
    private static final String USUAL = "#-_ .$*@+bBpP";
    private static final String USUAL_MEANINGS = "#---.$*@+$*@+";

    /** The letters and signs that games tend to write for a meaning. */
    private static final Map<Character, String> HABITS =
            Map.of('$', "bc", '.', "gtxd", '@', "pms", '-', "fe.0", '#', "wx1");

    private static final Pattern PLAIN_FLOOR =
            Pattern.compile("(?i) |(?:tile[ _-]?)?(?:floor|ground|grass)(?:[ _-]?tile)?[ _-]?\\d*");

    private final List<String> names;
    private final Map<String, Long> bits = new HashMap<>();
    private final Map<Character, Long> named = new HashMap<>();
    private final Map<Character, Long> hinted = new HashMap<>();
    private final boolean layered;

    PackTokens(List<Sketch> sketches) {
        Map<String, Integer> counts = new TreeMap<>();
        Map<String, String> hints = new HashMap<>();
        for (Sketch sketch : sketches) {
            sketch.hints().forEach(hints::putIfAbsent);
            sketch.rows().stream()
                    .flatMap(List::stream)
                    .flatMap(List::stream)
                    .distinct()
                    .forEach(token -> counts.merge(token, 1, Integer::sum));
        }
        layered = sketches.stream().anyMatch(Sketch::layered);
        names = counts.keySet().stream()
                .sorted(Comparator.comparing(token -> -counts.getOrDefault(token, 0)))
                .limit(MOST)
                .toList();
        for (String token : names) {
            long bit = 1L << bits.size();
            bits.put(token, bit);
            Character own = token.isBlank() ? Character.valueOf('-') : TokenNames.meaningOf(token);
            Character hint = own != null ? own : TokenNames.meaningOf(hints.getOrDefault(token, ""));
            if (hint != null) {
                boolean sure = own != null ? isSure(token, own) : layered && hint == TokenNames.OWN_RULE;
                (sure ? named : hinted).merge(hint, bit, (one, other) -> one | other);
            }
        }
    }

    /** "walls:3" names a whole tileset, a "sticky floor" is more than floor, and "empty" may be the void. */
    private static boolean isSure(String token, char meaning) {
        return meaning == '-'
                ? PLAIN_FLOOR.matcher(token).matches()
                : meaning == TokenNames.OWN_RULE || !(token.contains(":") || token.contains("+"));
    }

    boolean isLayered() {
        return layered;
    }

    long bitOf(String token) {
        return bits.getOrDefault(token, 1L << MOST);
    }

    String nameOf(long bit) {
        return names.get(Long.numberOfTrailingZeros(bit));
    }

    long all() {
        return (1L << names.size()) - 1;
    }

    /** The token of the cells on which a map has nothing, if it has such cells. */
    long empty() {
        return layered ? bitOf(Sketch.EMPTY) & all() : 0;
    }

    long blank() {
        return bitOf(" ") & all();
    }

    /** The tokens whose own names give them this meaning, and so rule out any other. */
    long named(char meaning) {
        return named.getOrDefault(meaning, 0L);
    }

    /** Those, and the tokens that are called so in another place. */
    long called(char meaning) {
        return named(meaning) | hinted.getOrDefault(meaning, 0L);
    }

    long unnamed() {
        return named.values().stream().reduce(all(), (rest, taken) -> rest & ~taken);
    }

    long where(long among, LongPredicate test) {
        return each(among).stream().filter(test::test).reduce(0L, (one, other) -> one | other);
    }

    /** The bits of a set, those of the most widespread tokens first. */
    List<Long> each(long tokens) {
        List<Long> each = new ArrayList<>();
        for (long rest = tokens & all(); rest != 0; rest &= rest - 1) {
            each.add(Long.lowestOneBit(rest));
        }
        return each;
    }

    /** What a token means without a legend. */
    @Nullable
    Character usualMeaning(long bit) {
        String name = nameOf(bit);
        Character ofTile = SokobanNotation.symbolNamed(name);
        if (ofTile != null) {
            return ofTile;
        }
        int at = name.length() == 1 ? USUAL.indexOf(name.charAt(0)) : -1;
        return bit == empty() ? Character.valueOf('-') : at < 0 ? null : (Character) USUAL_MEANINGS.charAt(at);
    }

    /** How well a meaning suits the name of a token, in the points of a candidate. */
    double odds(long bit, char meaning) {
        if (bit == 0) {
            return 0;
        }
        if ((called(meaning) & bit) != 0) {
            return 2;
        }
        if ((called(TokenNames.OWN_RULE) & bit) != 0) {
            return -1;
        }
        String name = nameOf(bit).toLowerCase(Locale.ROOT);
        if (name.length() != 1) {
            return 0;
        }
        if (name.charAt(0) == meaning) {
            return 1;
        }
        return HABITS.getOrDefault(meaning, "").contains(name) ? 0.6 : 0;
    }
}
