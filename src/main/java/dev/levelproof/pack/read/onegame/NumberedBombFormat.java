package dev.levelproof.pack.read.onegame;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.rule.SharedRules;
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
        if (text.isEmpty() || !(RunLength.isDigit(text.charAt(0)) || text.startsWith("#")) || !text.contains("p")) {
            return false;
        }
        List<String> lines = text.lines()
                .filter(line -> !line.isBlank())
                .limit(Limits.BOARD_SIDE + 2L)
                .toList();
        // The first map may be the one that is spoilt.
        for (int at = 0; at < lines.size(); at++) {
            Header header = Header.parse(lines.get(at), 1);
            if (header != null && isMap(header, lines.subList(at + 1, lines.size()))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isMap(Header header, List<String> lines) {
        List<String> rows =
                lines.stream().limit(header.rows()).map(String::stripTrailing).toList();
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
        private int number;

        /** Whether the line after {@link #line} has been read into {@link #following}. */
        private boolean looked;

        private @Nullable String following;
        private int index;

        NumberedMaps(LineReader lines, PackContext pack) {
            this.lines = lines;
            this.pack = pack;
        }

        @Override
        public @Nullable Level next() throws IOException {
            while (line != null && !startsMap(line)) {
                advance();
            }
            if (line == null) {
                return null;
            }
            Header header = Header.parse(line, number);
            int firstLine = number;
            if (header != null) {
                advance();
            }
            List<String> rows = new ArrayList<>();
            for (skipToRow(header, 0);
                    line != null && isRow(line, header, rows.size());
                    skipToRow(header, rows.size())) {
                firstLine = rows.isEmpty() ? number : firstLine;
                if (rows.size() <= Limits.BOARD_SIDE) {
                    rows.add(line.substring(0, Math.min(line.length(), GridBuilder.MOST_CELLS)));
                }
                advance();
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
            if (header == null) {
                draft.add(SharedRules.BAD_NOTE.findingAtLine(
                        firstLine,
                        "the map has no line 'level rows cols' above it, such as '" + (index + 1) + " " + rows.size()
                                + " " + width + "'; write one, with nothing else on it"));
            } else if (rows.size() != header.rows() || width != header.cols()) {
                draft.add(SizeLine.misfit(header.line(), header.rows(), header.cols(), rows.size(), width));
            }
            List<String> usual = rows.stream()
                    .map(row -> translate(row + (row.endsWith("#") ? "" : " ".repeat(width - row.length()))))
                    .toList();
            return draft.finish(
                    ++index, new BoardGrid(usual.isEmpty() ? List.of("") : usual, firstLine, 0, true, List.of()));
        }

        private void advance() throws IOException {
            line = looked ? following : lines.next();
            number = lines.number();
            looked = false;
        }

        private String lineBelow() throws IOException {
            following = looked ? following : lines.next();
            looked = true;
            return following == null ? "" : following;
        }

        /** Blank lines do not end a map that still lacks rows, if a row follows them. */
        private void skipToRow(@Nullable Header header, int above) throws IOException {
            while (header != null
                    && above < header.rows()
                    && "".equals(line)
                    && (above == 0 || (!pack.isLive() && lineBelow().startsWith("#")))) {
                advance();
            }
        }

        /** A walled row past the stated size is no prose: the size is wrong. */
        private boolean isRow(String text, @Nullable Header header, int above) {
            if (text.isEmpty() || (Header.parse(text, 0) != null && !isAmongRows(text, header, above))) {
                return false;
            }
            if (header == null) {
                return above == 0 || !ProseLine.of(0, text.strip()).isNote();
            }
            return above < header.rows() || (text.length() == header.cols() && isWalled(text));
        }

        /** In a map without walls, a row of three enemies looks like a header. */
        private static boolean isAmongRows(String text, @Nullable Header header, int above) {
            return header != null && above > 0 && above < header.rows() && text.length() <= header.cols();
        }

        private boolean isWalled(String text) {
            return text.length() > 2
                    && text.startsWith("#")
                    && text.endsWith("#")
                    && !pack.legend().holdsWord(text);
        }

        /** Whether the next map starts on this line: with its header or, where that is lost, with two of its rows. */
        private boolean startsMap(String text) throws IOException {
            if (Header.parse(text, 0) != null) {
                return true;
            }
            if (!isWalled(text)) {
                return false;
            }
            String below = lineBelow();
            boolean oneWall = (text + below).chars().allMatch(c -> c == '#');
            return below.startsWith("#") && below.endsWith("#") && !oneWall && (isWalled(below) || below.contains("*"));
        }

        /** Takes from the prose below a map the notes on how to judge it, and those that were meant to be such. */
        private void readNotes(LevelDraft draft) throws IOException {
            for (int read = 0; line != null && !(pack.isLive() && line.isEmpty()) && !startsMap(line); advance()) {
                ProseLine note = ProseLine.of(number, line.strip());
                if ((note.isJudging(pack.games()) || note.resemblesJudging(pack.games()) || note.isNote("plan"))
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
