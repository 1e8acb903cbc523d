package dev.levelproof.pack.locate.value;

import dev.levelproof.level.Level;
import dev.levelproof.level.Source;
import dev.levelproof.pack.board.BoardGrid;
import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.io.PlainText;
import dev.levelproof.pack.io.Warnings;
import dev.levelproof.pack.locate.BoardEvidence;
import dev.levelproof.pack.parse.value.Literal;
import dev.levelproof.pack.parse.value.ValueEvent;
import dev.levelproof.pack.settings.SymbolTable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds the boards among nested values, at any depth, as a parser tells of them one by one. It holds only the lists
 * that are open, and of each no more than a board's worth.
 */
public final class BoardFinder {
    /** A list with more candidates than this is a list of levels, and its name is no level's. */
    private static final int MOST_HELD = 8;

    private static final int MOST_PLACES = 1000;
    private static final int LONGEST_TOKEN = 80;
    private static final int MOST_TILES_A_CELL = 3;

    /** A candidate, the key that it stands behind, and the keys that lead to it. */
    private record Held(Candidate candidate, String key, String place) {}

    /** A list or object that is open. */
    private final class Group {
        final String key;
        final String place;
        final boolean call;
        final MemberReader fields = readers.get();
        final List<Literal> cells = new ArrayList<>();
        final List<Held> held = new ArrayList<>();

        @Nullable
        RowRun run;

        @Nullable
        Literal onlyString;

        @Nullable
        Literal type;

        String nextKey = "";
        int innerRows;
        boolean isRow = true;
        boolean gaveLevels;

        Group(String key, String place, boolean call) {
            this.key = key;
            this.place = place;
            this.call = call;
        }

        String takeKey() {
            String taken = nextKey;
            nextKey = "";
            return taken;
        }

        String placeOf(String innerKey) {
            return isData ? place + "/" + withoutNumber(innerKey) : "";
        }
    }

    private final SymbolTable legend;
    private final Warnings warnings;
    private final Supplier<MemberReader> readers;
    private final boolean isData;
    private final List<Group> open = new ArrayList<>();
    private final Deque<Level> found = new ArrayDeque<>();

    /** Where a grid has stood, and where one has gone on to give a level. */
    private final Set<String> placesOfBoards = new HashSet<>();

    private final Set<String> placesOfLevels = new HashSet<>();
    private @Nullable Level unfitting;
    private int count;

    /** In data, unlike code, what stands where boards have stood is a board whatever it looks like. */
    public BoardFinder(SymbolTable legend, Warnings warnings, boolean isData, Supplier<MemberReader> readers) {
        this.legend = legend;
        this.warnings = warnings;
        this.readers = readers;
        this.isData = isData;
        open.add(new Group("", "", false));
    }

    /** The next level that has been found, if there is one. */
    public @Nullable Level poll() {
        return found.poll();
    }

    public int count() {
        return count;
    }

    private int depth() {
        return open.size() - 1;
    }

    private Group innermost() {
        return open.get(depth());
    }

    /** Takes the next thing that the parser has met. */
    public void accept(ValueEvent event) throws IOException {
        switch (event.kind()) {
            case LIST, MAP -> open(/* call= */ false);
            case CALL -> open(/* call= */ true);
            case CLOSE -> close();
            case KEY -> key(event.literal().text());
            case STRING -> string(withRowBreaks(event.literal()));
            case WORD -> word(event.literal());
            case END -> end();
        }
    }

    private void key(String key) {
        innermost().nextKey = key.substring(0, Math.min(key.length(), LONGEST_TOKEN));
    }

    /** A number or a name, which may be a cell but no row. */
    private void word(Literal word) {
        Group group = innermost();
        String key = group.takeKey();
        if (key.isEmpty()) {
            addCell(group, word);
        } else if (isData
                || (!word.text().isEmpty() && Character.isDigit(word.text().charAt(0)))) {
            group.fields.put(key, word);
        }
        group.type = key.equals("type") ? word : group.type;
    }

    /** The string with line breaks, if it is rows of the usual symbols that one other character sets apart. */
    private Literal withRowBreaks(Literal string) {
        String text = string.text();
        if (!text.contains("###")) {
            return string;
        }
        String symbols = RowRun.plainSymbols(legend.alphabet());
        int[] others = text.chars().filter(c -> symbols.indexOf(c) < 0).toArray();
        boolean rows = others.length > 1
                && ",;/!".indexOf(others[0]) >= 0
                && Arrays.stream(others).allMatch(c -> c == others[0]);
        return rows ? new Literal(text.replace((char) others[0], '\n'), string.line()) : string;
    }

    private void string(Literal string) throws IOException {
        Group group = innermost();
        String key = group.takeKey();
        String text = string.text();
        group.type = key.equals("type") ? string : group.type;
        if (group.fields.put(key, string)) {
            return;
        }
        int lineBreak = text.indexOf('\n');
        if ((lineBreak >= 0 && lineBreak < text.length() - 1)
                || (text.indexOf('|') != text.lastIndexOf('|') && text.contains("#"))) {
            endRun(group);
            group.isRow = false;
            hold(
                    group,
                    new Held(
                            new Candidate.Lines(string, placesOfBoards.contains(group.placeOf(key))),
                            key,
                            group.placeOf(key)));
            return;
        }
        Literal row = new Literal(text.replace("\r", "").replace("\n", ""), string.line(), string.margin(), false);
        if (key.isEmpty()) {
            group.onlyString = group.cells.isEmpty() ? row : null;
            addCell(group, row);
        }
        if (row.text().isEmpty()) {
            endRun(group);
        } else if (row.text().length() > 1) {
            addRow(group, RowRun.Row.of(row), key, false);
        }
    }

    private static void addCell(Group group, Literal cell) {
        if (group.cells.size() < FlatBoard.MOST_CELLS) {
            group.cells.add(new Literal(
                    cell.text().substring(0, Math.min(cell.text().length(), LONGEST_TOKEN)), cell.line()));
        }
    }

    /** Opens a list or object. {@code call} says that it holds the arguments of a call. */
    private void open(boolean call) throws LimitExceeded {
        if (depth() >= Limits.NESTING_DEPTH) {
            throw new LimitExceeded("lists and objects may nest " + Limits.NESTING_DEPTH + " deep at most");
        }
        String key = innermost().takeKey();
        open.add(new Group(key, innermost().placeOf(key), call));
    }

    private void close() throws IOException {
        if (depth() == 0) {
            return;
        }
        Group group = innermost();
        Group outer = open.get(depth() - 1);
        boolean oneString = group.cells.size() == 1 && group.onlyString != null;
        if (!oneString) {
            endRun(group);
        }
        if (group.held.isEmpty() && !group.gaveLevels) {
            open.remove(depth());
            passUp(group, outer);
            return;
        }
        outer.isRow = false;
        // A board that is alone in its brackets may have its name further out.
        boolean alone = group.held.size() == 1 && !group.gaveLevels && group.fields.isEmpty();
        if (!alone) {
            release(group, true);
        }
        open.remove(depth());
        if (alone) {
            endRun(outer);
            hold(
                    outer,
                    new Held(
                            group.held.get(0).candidate(),
                            group.key,
                            group.held.get(0).place()));
        }
    }

    /** Gives the outer list what a list without a board is to it: a row, a cell, or the end of its rows. */
    private void passUp(Group group, Group outer) throws IOException {
        List<Literal> cells = group.cells;
        if (group.type != null && group.key.isEmpty()) {
            addCell(outer, group.type);
        } else if (!group.isRow || cells.size() <= 2 * group.innerRows) {
            if (!cells.isEmpty() || !group.isRow) {
                outer.isRow = false;
                endRun(outer);
            }
        } else if (cells.size() == 1) {
            outer.nextKey = group.key;
            if (group.onlyString != null) {
                string(withRowBreaks(group.onlyString));
            } else {
                word(cells.get(0));
            }
        } else {
            passUpRow(group, outer);
        }
    }

    private void passUpRow(Group group, Group outer) throws IOException {
        List<Literal> cells = group.cells;
        List<String> tokens = cells.stream().map(Literal::text).toList();
        int line = cells.get(0).line();
        int width = FlatBoard.widthByLines(cells);
        BoardGrid folded = width == 0 ? null : FlatBoard.fold(tokens, width, line, legend);
        if (folded != null && BoardEvidence.isBoard(folded, legend)) {
            endRun(outer);
            outer.isRow = false;
            hold(outer, new Held(new Candidate.Rows(folded), group.key, group.place));
            return;
        }
        addRow(outer, new RowRun.Row(tokens, line, cells.get(cells.size() - 1).line(), null), group.key, group.call);
        // In a row, a short list is a cell with several things on it.
        outer.innerRows++;
        outer.isRow &= tokens.size() <= MOST_TILES_A_CELL;
        addCell(
                outer,
                new Literal(String.join("+", tokens.subList(0, Math.min(tokens.size(), MOST_TILES_A_CELL))), line));
    }

    private void addRow(Group group, RowRun.Row row, String key, boolean ofCall) throws IOException {
        String name = withoutNumber(key);
        if (group.run != null && !group.run.takes(row, name)) {
            endRun(group);
        }
        if (group.run == null) {
            group.run = new RowRun(legend, name);
        }
        group.run.add(row, ofCall);
    }

    private static String withoutNumber(String key) {
        int end = key.length();
        while (end > 0 && Character.isDigit(key.charAt(end - 1))) {
            end--;
        }
        return end == 0 && !key.isEmpty() ? "0" : key.substring(0, end);
    }

    private void endRun(Group group) throws IOException {
        RowRun run = group.run;
        group.run = null;
        if (run != null) {
            String place = group.placeOf(run.name()) + "[]";
            for (Candidate candidate : run.candidates(placesOfBoards.contains(place))) {
                hold(group, new Held(candidate, "", place));
            }
        }
    }

    private void hold(Group group, Held held) throws IOException {
        group.held.add(held);
        if (isData && held.candidate() instanceof Candidate.Rows && placesOfBoards.size() < MOST_PLACES) {
            placesOfBoards.add(held.place());
        }
        boolean large = held.candidate() instanceof Candidate.Lines lines
                && lines.literal().text().length() > 2 * FlatBoard.MOST_CELLS;
        if (group.held.size() > MOST_HELD || large) {
            release(group, false);
        }
    }

    /** Makes levels of what a group holds, after those of the groups around it, so that they keep their order. */
    private void release(Group group, boolean closing) throws IOException {
        List<Held> held = List.copyOf(group.held);
        group.held.clear();
        List<Level> levels = new ArrayList<>();
        List<String> keys = new ArrayList<>();
        for (Held each : held) {
            List<Level> own = new ArrayList<>(group.fields.levelsOf(each.candidate()));
            own.removeIf(level -> !placesOfLevels.contains(each.place()) && setAside(level));
            levels.addAll(own);
            keys.addAll(Collections.nCopies(own.size(), own.size() == 1 ? each.key() : ""));
            if (isData && !own.isEmpty() && placesOfLevels.size() < MOST_PLACES) {
                placesOfBoards.add(each.place());
                placesOfLevels.add(each.place());
            }
        }
        if (levels.isEmpty()) {
            return;
        }
        for (Group outer : open.subList(0, open.indexOf(group))) {
            endRun(outer);
            release(outer, false);
            outer.gaveLevels = true;
        }
        boolean alone = closing && levels.size() == 1 && !group.gaveLevels;
        group.gaveLevels = true;
        for (int i = 0; i < levels.size(); i++) {
            Level level = levels.get(i);
            add(alone ? group.fields.described(level) : level.title() == null ? titled(level, keys.get(i)) : level);
        }
    }

    /** Keeps back a grid that the legend hardly fits, such as a sprite or a layer of pictures, and says so. */
    private boolean setAside(Level level) {
        int unknown =
                level.faults().stream().mapToInt(fault -> fault.cells().size()).sum();
        if (legend.isEmpty()
                || unknown * 4 <= level.rows().stream().mapToInt(String::length).sum() * 3) {
            return false;
        }
        warnings.warn(
                level.source().line(), "hardly a token of this grid is in the legend, so it is not taken for a level");
        unfitting = unfitting == null ? level : unfitting;
        return true;
    }

    /** Ends the file. If the legend has fitted none of its grids, the first of them says which tokens are unknown. */
    public void endFile() throws IOException {
        end();
        if (count == 0 && unfitting != null) {
            add(unfitting);
        }
    }

    public void add(Level level) {
        found.add(numbered(level, ++count));
    }

    public static Level titled(Level level, String title) {
        String plain = PlainText.title(title);
        return with(level, level.source(), plain.isEmpty() ? level.title() : plain);
    }

    private static Level numbered(Level level, int index) {
        Source place = level.source();
        return with(level, new Source(place.pack(), index, place.line(), place.margin()), level.title());
    }

    private static Level with(Level level, Source source, @Nullable String title) {
        return new Level(
                source,
                title,
                level.game(),
                level.gameStated(),
                level.rows(),
                level.notes(),
                level.solutions(),
                level.faults());
    }

    /** Closes all that is open, and starts anew. */
    private void end() throws IOException {
        while (depth() > 0) {
            close();
        }
        endRun(innermost());
        release(innermost(), true);
        open.set(0, new Group("", "", false));
    }

    /** Gives the boards that were whole when the input broke off, drops the one that was not, and starts anew. */
    public void abandon() throws IOException {
        open.forEach(group -> group.run = null);
        for (int i = depth(); i >= 0; i--) {
            release(open.get(i), true);
        }
        open.subList(1, open.size()).clear();
        end();
    }
}
