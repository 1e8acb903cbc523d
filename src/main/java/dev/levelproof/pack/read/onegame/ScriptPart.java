package dev.levelproof.pack.read.onegame;

import dev.levelproof.level.Note;
import dev.levelproof.level.Source;
import dev.levelproof.level.notation.GameScript;
import dev.levelproof.pack.io.PlainText;
import java.util.List;

/**
 * Some levels of a PuzzleScript game, read below its rules.
 *
 * @param text the lines that were read
 * @param shift what turns the number of a line among the levels into its number in the file
 */
record ScriptPart(GameScript script, List<String> text, int shift) {
    Note inFile(Note note) {
        return new Note(note.key(), PlainText.of(note.value()), note.line() + shift);
    }

    /** How far a board is indented, or {@link Source#ENCODED} if its cells are not in even lines and columns. */
    int marginOf(GameScript.Board board) {
        int margin = text.get(board.line() - 1).indexOf(board.rows().get(0));
        for (int i = 0; i < board.rows().size(); i++) {
            String row = board.rows().get(i);
            if (!text.get(board.line() - 1 + i).startsWith(row, margin)
                    || row.codePointCount(0, row.length()) < row.length()) {
                return Source.ENCODED;
            }
        }
        return margin;
    }
}
