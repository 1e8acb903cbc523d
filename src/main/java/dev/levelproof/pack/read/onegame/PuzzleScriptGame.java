package dev.levelproof.pack.read.onegame;

import dev.levelproof.level.Finding;
import dev.levelproof.level.notation.Alphabet;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.io.PlainText;
import dev.levelproof.pack.read.LevelDraft;
import dev.levelproof.pack.settings.SymbolTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a PuzzleScript game says before its levels, and whether that is Sokoban. All its text is in lower case. */
final class PuzzleScriptGame {
    static final String LEVELS = "levels";
    static final Set<String> SECTIONS =
            Set.of("objects", "legend", "sounds", "collisionlayers", "rules", "winconditions", LEVELS);

    private static final String PLAYER = "player";
    private static final Pattern PUSH =
            Pattern.compile("\\[ ?> (\\S+) ?\\| ?(\\S+?) ?] ?-> ?\\[ ?> \\1 ?\\| ?> \\2 ?](?: sfx\\d+)*");
    private static final Pattern ALL_ON = Pattern.compile("all (\\S+) on (\\S+)");
    private static final int MOST_OBJECTS_A_NAME = 1000;

    /** The objects that each name or symbol stands for. */
    private final Map<String, Set<String>> names = new HashMap<>();

    private final List<Set<String>> layers = new ArrayList<>();
    private final Set<String> wins = new TreeSet<>();
    private Set<String> boxes = Set.of();
    private Set<String> goals = Set.of();
    private @Nullable Finding unsupported;
    private boolean startsObject = true;

    /** Takes a line of a section, without its comments and with single spaces. */
    void read(String section, String text, int line) {
        if (section.equals("objects")) {
            String[] words = text.split(" ", -1);
            for (int i = 0; startsObject && !text.isEmpty() && i < words.length; i++) {
                names.put(words[i], Set.of(words[0]));
            }
            startsObject = text.isEmpty();
        } else if (!text.isEmpty()) {
            switch (section) {
                case "legend" -> readLegend(text);
                case "collisionlayers" -> layers.add(objectsOf(text.split("[ ,]+", -1)));
                case "rules" -> readRule(text, line);
                case "winconditions" -> readWin(text, line);
                default -> {}
            }
        }
    }

    private void readLegend(String text) {
        int equals = text.indexOf('=', 1);
        if (equals > 0) {
            names.put(
                    text.substring(0, equals).strip(),
                    objectsOf(text.substring(equals + 1).strip().split(" (?:and|or) ", -1)));
        }
    }

    private Set<String> objectsOf(String... words) {
        return Arrays.stream(words)
                .flatMap(word -> names.getOrDefault(word, Set.of(word)).stream())
                .distinct()
                .limit(MOST_OBJECTS_A_NAME)
                .collect(Collectors.toSet());
    }

    private void readRule(String text, int line) {
        Matcher push = PUSH.matcher(text.replace(">", "> ").replace("  ", " "));
        if (boxes.isEmpty()
                && text.length() < Limits.TITLE_LENGTH
                && push.matches()
                && objectsOf(push.group(1)).equals(objectsOf(PLAYER))) {
            boxes = objectsOf(push.group(2));
        } else {
            refuse(line, "the rule '" + text + "' is not the classic push");
        }
    }

    private void readWin(String text, int line) {
        Matcher all = ALL_ON.matcher(text);
        boolean boxesFirst = all.matches() && objectsOf(all.group(1)).equals(boxes);
        Set<String> others = all.matches() ? objectsOf(all.group(boxesFirst ? 2 : 1)) : Set.of();
        if (all.matches()
                && (boxesFirst || objectsOf(all.group(2)).equals(boxes))
                && (goals.isEmpty() || goals.equals(others))) {
            goals = others;
            wins.add(boxesFirst ? "boxes" : "goals");
        } else {
            refuse(line, "the win condition '" + text + "' is not that of Sokoban");
        }
    }

    private void refuse(int line, String reason) {
        if (unsupported == null) {
            unsupported = LevelDraft.UNSUPPORTED_GAME.findingAtLine(line, PlainText.title(reason));
        }
    }

    /** Why the game is not Sokoban, if it is not. It is asked once all but the levels has been read. */
    @Nullable
    Finding unsupported(int line) {
        if (boxes.isEmpty() || wins.isEmpty()) {
            refuse(line, "the game does not have both the classic push and a win with all boxes on goals");
        }
        Set<String> solid = solids();
        if (!solid.containsAll(boxes) || !solid.containsAll(objectsOf(PLAYER)) || !Collections.disjoint(solid, goals)) {
            refuse(line, "the player and the boxes must share a collision layer, and the goals have another");
        }
        return unsupported;
    }

    /** What shares the player's layer. A later layer takes an object from an earlier one. */
    private Set<String> solids() {
        if (layers.isEmpty()) {
            return Stream.concat(objectsOf(PLAYER, "wall").stream(), boxes.stream())
                    .collect(Collectors.toSet());
        }
        Set<String> solid = new HashSet<>();
        for (Set<String> layer : layers) {
            if (Collections.disjoint(layer, objectsOf(PLAYER))) {
                solid.removeAll(layer);
            } else {
                solid = new HashSet<>(layer);
            }
        }
        return solid;
    }

    /** The value of a {@code Win:} note for this game. */
    String win() {
        return String.join(", ", wins);
    }

    /** The usual symbol for each of the game's. */
    SymbolTable symbols(Alphabet alphabet) {
        Set<String> solid = solids();
        Map<String, Character> meanings = new HashMap<>();
        names.forEach((name, objects) -> {
            boolean goal = !Collections.disjoint(objects, goals);
            char symbol = goal ? '.' : '-';
            if (!Collections.disjoint(objects, objectsOf(PLAYER))) {
                symbol = goal ? '+' : '@';
            } else if (!Collections.disjoint(objects, boxes)) {
                symbol = goal ? '*' : '$';
            } else if (!Collections.disjoint(objects, solid)) {
                // A goal under a wall can never be filled, which no symbol says.
                symbol = goal ? '?' : '#';
            }
            meanings.put(name, symbol);
        });
        return new SymbolTable(alphabet, meanings);
    }
}
