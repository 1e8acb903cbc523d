package dev.levelproof.pack.read.onegame;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.pack.board.BoardGrid;
import dev.levelproof.pack.board.GridBuilder;
import dev.levelproof.pack.board.RunLength;
import dev.levelproof.pack.board.SizeLine;
import dev.levelproof.pack.io.FileHead;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.io.LineReader;
import dev.levelproof.pack.io.TextInput;
import dev.levelproof.pack.parse.text.ProseLine;
import dev.levelproof.pack.read.InputFormat;
import dev.levelproof.pack.read.LevelDraft;
import dev.levelproof.pack.read.LevelReader;
import dev.levelproof.pack.read.PackContext;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Bomberman maps below a line {@code level rows cols}, in which {@code *} is a brick and a digit an enemy. */
public final class NumberedBombFormat implements InputFormat {
    /** The games that keep maps in this form start the player with the shortest blast, which also kills them. */
    private static final List<Note> RULES = List.of(Note.implied("Range", "1"), Note.implied("Retreat", "yes"));

    private record Header(int line, int rows, int cols) {
        private static final Pattern FORM =
                Pattern.compile("\\s{0,80}\\d{1,9}\\s{1,80}(\\d{1,9})\\s{1,80}(\\d{1,9})\\s{0,80}");

        static @Nullable Header parse(String text, int line) {
            Matcher numbers = FORM.matcher(text);
            return numbers.matches()
                    ? new Header(line, Integer.parseInt(numbers.group(1)), Integer.parseInt(numbers.group(2)))
                    : null;
        }
    }

    /** A map of another size is still one of these, and told so, if it has none of Sokoban's goals and boxes. */
    @Override
    public boolean recognises(FileHead head) {
        String text = head.text().stripLeading();
        if (text.isEmpty() || !RunLength.isDigit(text.charAt(0))) {
            return false;
        }
        List<String> lines = text.lines()
                .filter(line -> !line.isBlank())
                .limit(Limits.BOARD_SIDE + 2L)
                .toList();
        Header header = Header.parse(lines.get(0), 1);
        if (header == null) {
            return false;
        }
        List<String> rows = lines.stream()
                .skip(1)
                .limit(header.rows())
                .map(String::stripTrailing)
                .toList();
        boolean fits = rows.size() == header.rows()
                && rows.stream().mapToInt(String::length).max().orElse(0) == header.cols();
        List<String> grid = fits
                ? rows
                : rows.stream().takeWhile(row -> row.startsWith("#")).toList();
        String cells = String.join("", grid);
        return cells.contains("p") && (fits || (cells.contains("*") && !cells.contains(".") && !cells.contains("$")));
    }

    @Override
    public LevelReader open(TextInput input, PackContext pack) throws IOException {
        return new NumberedMaps(new LineReader(input.text()), pack);
    }

    private static final class NumberedMaps implements LevelReader {
        private final LineReader lines;
        private final PackContext pack;
        private @Nullable String line = "";
        private int index;

        NumberedMaps(LineReader lines, PackContext pack) {
            this.lines = lines;
            this.pack = pack;
        }

        @Override
        public @Nullable Level next() throws IOException {
            Header header = null;
            while (line != null && (header == null || line.isEmpty())) {
                header = header == null ? Header.parse(line, lines.number()) : header;
                line = lines.next();
            }
            if (header == null) {
                return null;
            }
            int firstLine = lines.number();
            List<String> rows = new ArrayList<>();
            for (; line != null && isRow(line, header, rows.size()); line = lines.next()) {
                if (rows.size() <= Limits.BOARD_SIDE) {
                    rows.add(line.substring(0, Math.min(line.length(), GridBuilder.MOST_CELLS)));
                }
            }
            LevelDraft draft = new LevelDraft(pack);
            draft.add(new Note("Game", Game.BOMB.id(), 0));
            readNotes(draft);
            draft.inherit(pack.settings().notes());
            draft.inherit(RULES);
            String items = itemsIn(rows);
            if (!items.isEmpty()) {
                draft.add(Note.implied("Items", items));
            }
            int width = rows.stream().mapToInt(String::length).max().orElse(0);
            if (rows.size() != header.rows() || width != header.cols()) {
                draft.add(SizeLine.misfit(header.line(), header.rows(), header.cols(), rows.size(), width));
            }
            List<String> usual = rows.stream()
                    .map(row -> translate(row + (row.endsWith("#") ? "" : " ".repeat(width - row.length()))))
                    .toList();
            return draft.finish(
                    ++index, new BoardGrid(usual.isEmpty() ? List.of("") : usual, firstLine, 0, true, List.of()));
        }

        /** A walled row past the stated size is no prose: the size is wrong. */
        private boolean isRow(String text, Header header, int above) {
            boolean walled = text.length() == header.cols() && text.startsWith("#") && text.endsWith("#");
            return !text.isEmpty()
                    && (above < header.rows() || (walled && !pack.legend().holdsWord(text)));
        }

        /** Takes from the prose below a map the notes on how to judge it. */
        private void readNotes(LevelDraft draft) throws IOException {
            for (int read = 0;
                    line != null && Header.parse(line, 0) == null && !(pack.isLive() && line.isEmpty());
                    line = lines.next()) {
                ProseLine note = ProseLine.of(lines.number(), line.strip());
                if ((note.isJudging(pack.games()) || note.isNote("plan"))
                        && !note.isNote(ProseLine.GAME)
                        && read++ < Limits.LINES_BETWEEN_BOARDS
                        && line.length() <= Limits.TITLE_LENGTH) {
                    draft.add(note.toNote());
                }
            }
        }

        /** The cells of the bricks that hide an item. The rows show them as plain bricks. */
        private String itemsIn(List<String> rows) {
            StringJoiner cells = new StringJoiner(" ");
            for (int row = 0; row < rows.size(); row++) {
                for (int col = 0; col < rows.get(row).length(); col++) {
                    char cell = rows.get(row).charAt(col);
                    if (hidesItem(cell) && pack.legend().meaningOf(String.valueOf(cell)) == null) {
                        cells.add(new Cell(row, col).toString());
                    }
                }
            }
            return cells.toString();
        }

        private static boolean hidesItem(char cell) {
            return Character.isLetter(cell) && cell != 'p' && cell != 'x';
        }

        private String translate(String row) {
            StringBuilder usual = new StringBuilder();
            for (int i = 0; i < row.length(); i++) {
                char cell = row.charAt(i);
                Character own = pack.legend().meaningOf(String.valueOf(cell));
                usual.append(
                        own != null
                                ? own
                                : switch (cell) {
                                    case ' ' -> '.';
                                    case 'p' -> '@';
                                    case 'x' -> 'X';
                                    default ->
                                        cell == '*' || hidesItem(cell) ? 'B' : RunLength.isDigit(cell) ? 'G' : cell;
                                });
            }
            return usual.toString();
        }

        @Override
        public int line() {
            return lines.number();
        }
    }
}
