package dev.levelproof.level.notation;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the words in the name of a tile, object or field say of its meaning. */
public final class TokenNames {
    /** The meaning of a name such as {@code ice}, which no built-in game plays. */
    public static final char OWN_RULE = '?';

    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}]+|(?<=\\p{Ll})(?=\\p{Lu})");
    private static final Set<String> MECHANICS = words("ice icy slippery door key lock switch button lever gate portal"
            + " teleport teleporter warp lava water spike trap enemy monster laser conveyor arrow oneway coin gem bomb"
            + " cracked fragile breakable");
    private static final Set<String> PLAYERS =
            words("player hero man worker keeper pusher character avatar spawn person robot");
    private static final Set<String> BOXES = words("box crate cargo barrel boulder");
    private static final Set<String> GOALS =
            words("goal target spot storage destination dest dock pad marker slot socket endpoint");
    private static final Set<String> PLACED = words("on in at ok done placed");
    private static final Set<String> WALLS = words("wall solid obstacle collision");
    private static final Set<String> FLOORS = words("floor ground grass empty space air blank road");

    private TokenNames() {}

    private static Set<String> words(String text) {
        return Set.of(text.split(" ", -1));
    }

    /** A usual symbol, {@link #OWN_RULE}, or {@code null} if the name says nothing clear. */
    public static @Nullable Character meaningOf(String name) {
        List<String> words = Arrays.stream(BETWEEN_WORDS.split(name, -1))
                .map(word -> word.toLowerCase(Locale.ROOT))
                .toList();
        if (holds(words, MECHANICS)) {
            return OWN_RULE;
        }
        boolean goal = holds(words, GOALS);
        boolean placed = words.stream().anyMatch(PLACED::contains);
        if (holds(words, PLAYERS)) {
            return goal ? Character.valueOf('+') : Character.valueOf('@');
        }
        if (holds(words, BOXES)) {
            // A "box target" may be the goal or the box on it.
            return placed && (goal || !holds(words, FLOORS)) ? Character.valueOf('*') : goal ? null : (Character) '$';
        }
        List<Set<String>> others = List.of(GOALS, Set.of("pit"), Set.of("exit"), WALLS, FLOORS);
        for (int i = 0; i < others.size(); i++) {
            if (holds(words, others.get(i))) {
                return ".^E#-".charAt(i);
            }
        }
        return null;
    }

    private static boolean holds(List<String> words, Set<String> kind) {
        return words.stream()
                .anyMatch(word -> kind.contains(word)
                        || (word.endsWith("s") && kind.contains(word.substring(0, word.length() - 1)))
                        || (word.endsWith("es") && kind.contains(word.substring(0, word.length() - 2))));
    }
}
