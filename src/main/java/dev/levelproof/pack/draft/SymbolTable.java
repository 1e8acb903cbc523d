package dev.levelproof.pack.draft;

import java.util.Map;

/** Turns a game's own symbols into the usual ones. */
public final class SymbolTable {
    private static final String SEPARATORS = " \t,;[]{}";
    private static final int NARROWEST_BOARD = 3;

    private final Map<Integer, Character> meanings;

    public SymbolTable(Map<Integer, Character> meanings) {
        this.meanings = meanings;
    }

    public boolean defines(int symbol) {
        return meanings.containsKey(symbol);
    }

    public boolean definesDigit() {
        for (int symbol : meanings.keySet()) {
            if (Character.isDigit(symbol)) {
                return true;
            }
        }
        return false;
    }

    /** Reads a row of a tile array, such as {@code [1, 0, 1],}, as {@code 101}. Other lines stay as they are. */
    public String withoutSeparators(String line) {
        if (!definesDigit() || !meanings.containsValue(' ')) {
            return line;
        }
        StringBuilder cells = new StringBuilder();
        boolean afterCell = false;
        for (int i = 0; i < line.length(); i++) {
            char c = line.charAt(i);
            boolean separator = SEPARATORS.indexOf(c) >= 0 && !defines(c);
            if (!separator && (afterCell || !(defines(c) || RunLength.isDigit(c)))) {
                return line;
            }
            if (!separator) {
                cells.append(c);
            }
            afterCell = !separator;
        }
        return cells.length() >= NARROWEST_BOARD ? cells.toString() : line;
    }

    /** The line in the usual symbols. */
    public String translate(String line) {
        StringBuilder usual = new StringBuilder(line.length());
        for (int at = 0; at < line.length(); ) {
            int symbol = line.codePointAt(at);
            Character meaning = meanings.get(symbol);
            usual.appendCodePoint(meaning == null ? symbol : meaning);
            at += Character.charCount(symbol);
        }
        return usual.toString();
    }
}
