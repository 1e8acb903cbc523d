package dev.levelproof.level;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where a level stands in its input.
 *
 * @param pack the path as given, with {@code /}; an archive member is {@code packs.zip!dir/name.sok}
 * @param index the level's place in its pack, from 1
 * @param line the line of the board's first row, from 1
 * @param margin how many characters stand left of board column 0 in the file, or {@link #ENCODED} where cells do
 *     not map to lines and columns, as in a run-length board
 * @param world the levels that are played as one series: the pack, the folder that one-level files share, or a name
 *     from the settings
 */
public record Source(String pack, int index, int line, int margin, String world) {
    public static final int ENCODED = -1;

    /** A {@code !} sets off an archive's member only after a file ending, or after the name of standard input. */
    private static final Pattern UP_TO_FILE_NAME = Pattern.compile(".*(?:/|(?:\\.\\w{1,8}|^-)!)", Pattern.DOTALL);

    /** A place in a pack that is a world by itself. */
    public Source(String pack, int index, int line, int margin) {
        this(pack, index, line, margin, pack);
    }

    /** The folder or archive that holds a pack, which is {@code .} if its path names none. */
    public static String folderOf(String pack) {
        Matcher folder = UP_TO_FILE_NAME.matcher(pack);
        return folder.lookingAt() ? pack.substring(0, Math.max(1, folder.end() - 1)) : ".";
    }

    public Source inWorld(String name) {
        return new Source(pack, index, line, margin, name);
    }

    /** Whether other packs may belong to its world. */
    public boolean sharesWorld() {
        return !world.equals(pack);
    }

    /** The line of the file that holds a cell, from 1. */
    public int lineOf(Cell cell) {
        return margin == ENCODED ? line : line + cell.row();
    }

    /** The column of the file that holds a cell, from 1. */
    public int columnOf(Cell cell) {
        return margin == ENCODED ? 1 : margin + cell.col() + 1;
    }
}
