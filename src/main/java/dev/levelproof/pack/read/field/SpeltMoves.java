package dev.levelproof.pack.read.field;

import dev.levelproof.level.StoredSolution;
import dev.levelproof.pack.board.RunLength;
import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.io.PlainText;
import dev.levelproof.pack.parse.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A solution as people spell it in a field: with spaces, run lengths, words, arrows or a comment. */
public final class SpeltMoves {
    private static final Pattern COMMENT = Pattern.compile("(?:;\\s|//|#|(?<=\\s)\\(\\d+\\s*(?:/|move|push|step)).*");
    private static final Pattern WORD = Pattern.compile("[A-Za-z]{2,}|[←↑→↓]");
    private static final Pattern BETWEEN = Pattern.compile("[\\s,;]+");
    private static final Pattern STEP = Pattern.compile("\\s*\\d*[A-Za-z]\\s*");
    private static final Pattern LURD_ALONE = Pattern.compile("[lurdxLURDX\\d()\\s]+");
    private static final Map<String, String> LETTERS = new HashMap<>();

    static {
        for (String words : new String[] {"left west ←", "up north ↑", "right east →", "down south ↓"}) {
            for (String word : words.split(" ", -1)) {
                LETTERS.put(word, words.substring(0, 1));
                LETTERS.put("arrow" + word, words.substring(0, 1));
            }
        }
        LETTERS.put("action", "x");
    }

    private SpeltMoves() {}

    /** A list is one solution in steps, such as {@code ["up", "3r"]}, or else holds several. */
    static List<StoredSolution> solutionsIn(Value value) throws LimitExceeded {
        List<StoredSolution> solutions = new ArrayList<>();
        int room = Limits.MOVES;
        for (Value place : placesIn(value)) {
            String moves = lurd(LevelFields.textOf(place), room);
            if (!moves.isEmpty()) {
                solutions.add(new StoredSolution("Solution", moves, place.line()));
            }
            room -= moves.length();
        }
        return solutions;
    }

    /** The values within a field that each hold one solution, or are empty. */
    public static List<Value> placesIn(Value field) {
        Value value = movesOf(field);
        return value.isList() && !value.items().stream().allMatch(SpeltMoves::isStep)
                ? value.items().stream()
                        .flatMap(item -> placesIn(item).stream())
                        .toList()
                : List.of(value);
    }

    /** The value itself, unless it is a map with the moves behind the key {@code moves}. */
    public static Value movesOf(Value value) {
        return value.has("moves") && value.get("moves").number() == 0 ? movesOf(value.get("moves")) : value;
    }

    /** Whether one of the {@link #placesIn} a field is read as these moves. */
    public static boolean spells(Value place, String moves) {
        try {
            return lurd(LevelFields.textOf(place), moves.length()).equals(moves);
        } catch (LimitExceeded longer) {
            return false;
        }
    }

    /** What stands before the first comment. */
    public static String withoutComment(String text) {
        Matcher comment = COMMENT.matcher(text);
        return comment.find() ? text.substring(0, comment.start()) : text;
    }

    private static boolean isStep(Value item) {
        return item.items().isEmpty()
                && (STEP.matcher(item.text()).matches()
                        || !LURD_ALONE.matcher(item.text()).matches());
    }

    /** Plain LURD. What is not understood stays in the moves, where a replay will name it. */
    private static String lurd(String text, int room) throws LimitExceeded {
        String letters = WORD.matcher(COMMENT.matcher(text).replaceAll(""))
                .replaceAll(word -> Matcher.quoteReplacement(
                        LETTERS.getOrDefault(word.group().toLowerCase(Locale.ROOT), word.group())));
        String code = PlainText.printable(BETWEEN.matcher(letters).replaceAll(""));
        String tooLong = "the stored solutions have more than " + Limits.MOVES + " moves";
        if (RunLength.isWellFormed(code)) {
            return RunLength.expand(code, room, tooLong);
        }
        if (code.length() > room) {
            throw new LimitExceeded(tooLong);
        }
        return code;
    }
}
