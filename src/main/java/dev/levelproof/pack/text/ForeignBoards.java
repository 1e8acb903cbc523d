package dev.levelproof.pack.text;

import dev.levelproof.pack.draft.PackContext;

/** Watches prose for a board that is drawn in symbols of its own, so that it is not passed over in silence. */
final class ForeignBoards {
    /** People frame their prose with these. */
    private static final String FRAME_SYMBOLS = "#*-=_~+;:/.";

    private static final int NARROWEST_WALL = 3;

    private final PackContext pack;
    private char wall;
    private int firstLine;
    private int lastLine;
    private boolean reported;

    ForeignBoards(PackContext pack) {
        this.pack = pack;
    }

    /** Looks for a wall of one symbol, rows that start and end with it, and another wall. */
    void see(TextLine line) {
        if (reported || line.kind() == TextLine.Kind.BLANK) {
            return;
        }
        String text = line.prose();
        if (text.isEmpty()) {
            return;
        }
        boolean continues =
                line.number() == lastLine + 1 && text.charAt(0) == wall && text.charAt(text.length() - 1) == wall;
        if (continues && isWall(text) && lastLine > firstLine) {
            pack.warn(
                    firstLine, "this looks like a board in other symbols, and is not read; explain them with --legend");
            reported = true;
        } else if (continues) {
            lastLine = line.number();
        } else if (isWall(text)) {
            wall = text.charAt(0);
            firstLine = line.number();
            lastLine = firstLine;
        }
    }

    private static boolean isWall(String text) {
        char first = text.charAt(0);
        for (int i = 1; i < text.length(); i++) {
            if (text.charAt(i) != first) {
                return false;
            }
        }
        return text.length() >= NARROWEST_WALL && FRAME_SYMBOLS.indexOf(first) < 0;
    }
}
