package dev.levelproof.level.notation;

import java.util.List;

/** The notes that are rules in every game, and the ways in which people write their keys. */
public final class NoteKeys {
    /** The note that names the objects without which a level is not meant to be won. */
    public static final String NEEDS = "Needs";

    /** With those of each game, they are all the notes that name a level or change how it is judged. */
    static final List<RuleNote> OF_EVERY_GAME = List.of(
            new RuleNote("Game", /* inherited= */ true),
            new RuleNote("Variant", /* inherited= */ true),
            new RuleNote("Expect", /* inherited= */ true),
            new RuleNote("Limit", /* inherited= */ true),
            new RuleNote("Par", /* inherited= */ false),
            new RuleNote(NEEDS, /* inherited= */ false),
            new RuleNote("Id", /* inherited= */ false));

    private NoteKeys() {}

    /** Whether a key in lower case is another name for a {@code Limit} in moves. */
    public static boolean namesMoveLimit(String key) {
        if (!key.startsWith("m")) {
            return false;
        }
        String joined = key.replace(" ", "").replace("_", "").replace("-", "");
        return joined.equals("maxmoves") || joined.equals("movelimit");
    }

    /** The unit of a key in lower case that puts a {@code Limit} in other words, as "max pushes" does; else empty. */
    public static String unitOfLimit(String key) {
        boolean worded = key.contains("max") || key.contains("limit") || key.contains("allowed");
        if (!worded || key.contains("bomb") || !isReworded(key, "limit")) {
            return "";
        }
        return key.contains("push") ? "pushes" : "moves";
    }

    /** A letter doubled, left out, or swapped with the next. These rarely make another word. */
    public static boolean isSlipOfTheFingers(String typed, String meant) {
        int at = firstDifference(typed, meant);
        String rest = typed.substring(at);
        String due = meant.substring(at);
        return (at > 0 && rest.equals(meant.charAt(at - 1) + due))
                || (!due.isEmpty() && rest.equals(due.substring(1)))
                || (due.length() > 1 && rest.equals("" + due.charAt(1) + due.charAt(0) + due.substring(2)));
    }

    /** Any one letter added or changed, or an ending added, as in "Expected". */
    public static boolean isNear(String typed, String meant) {
        int at = firstDifference(typed, meant);
        String rest = typed.substring(at);
        String due = meant.substring(at);
        if (rest.isEmpty() || due.isEmpty()) {
            return !rest.isEmpty() && rest.length() <= 2;
        }
        return rest.substring(1).equals(due) || rest.substring(1).equals(due.substring(1));
    }

    /** Whether a key puts a par or limit in other words, as "par moves" and "max pushes" do. */
    public static boolean isReworded(String typed, String meant) {
        String unit = "(?:moves?|steps?|push(?:es)?|bombs?)";
        String joined = typed.replaceAll("[ _-]", "");
        return switch (meant) {
            case "par" -> joined.matches("(?:par|min|minimum|optimal)" + unit + "|" + unit + "par");
            case "limit" ->
                joined.matches("(?:max(?:imum)?|limit|allowed)" + unit + "|" + unit + "(?:limit|max|allowed)");
            default -> false;
        };
    }

    /** Whether a key is like another in any of those ways. Both are in lower case. */
    public static boolean resembles(String typed, String meant) {
        return isReworded(typed, meant)
                || (typed.startsWith(meant.substring(0, 1))
                        && (isSlipOfTheFingers(typed, meant) || isNear(typed, meant)));
    }

    private static int firstDifference(String one, String other) {
        int at = 0;
        while (at < one.length() && at < other.length() && one.charAt(at) == other.charAt(at)) {
            at++;
        }
        return at;
    }
}
