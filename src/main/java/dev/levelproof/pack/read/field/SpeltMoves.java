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
final class SpeltMoves {
    private static final Pattern COMMENT = Pattern.compile("(?:;\\s|//|#|(?<=\\s)\\(\\d+\\s*(?:/|move|push|step)).*");
    private static final Pattern WORD = Pattern.compile("[A-Za-z]{2,}|[←↑→↓]");
    private static final Pattern BETWEEN = Pattern.compile("[\\s,;]+");
    private static final Pattern STEP = Pattern.compile("\\s*\\d*[A-Za-z]\\s*");
    private static final Pattern LURD_ALONE = Pattern.compile("[lurdLURD\\d()\\s]+");
    private static final Map<String, String> LETTERS = new HashMap<>();

    static {
        for (String words : new String[] {"left west ←", "up north ↑", "right east →", "down south ↓"}) {
            for (String word : words.split(" ", -1)) {
                LETTERS.put(word, words.substring(0, 1));
                LETTERS.put("arrow" + word, words.substring(0, 1));
            }
        }
    }

    private SpeltMoves() {}

    /** A list is one solution in steps, such as {@code ["up", "3r"]}, or else holds several. */
    static List<StoredSolution> solutionsIn(Value value) throws LimitExceeded {
        List<StoredSolution> solutions = new ArrayList<>();
        add(value, solutions, Limits.MOVES);
        return solutions;
    }

    /** Gives the room that is left. */
    private static int add(Value value, List<StoredSolution> solutions, int room) throws LimitExceeded {
        if (value.has("moves") && value.get("moves").number() == 0) {
            return add(value.get("moves"), solutions, room);
        }
        if (value.isList() && !value.items().stream().allMatch(SpeltMoves::isStep)) {
            int left = room;
            for (Value item : value.items()) {
                left = add(item, solutions, left);
            }
            return left;
        }
        String moves = lurd(LevelFields.textOf(value), room);
        if (!moves.isEmpty()) {
            solutions.add(new StoredSolution("Solution", moves, value.line()));
        }
        return room - moves.length();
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
