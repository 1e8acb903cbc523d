package dev.levelproof.certificate;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A certificate as it was read, before anyone has asked whether its lemmas hold. */
record Certificate(Direction direction, Grid grid, List<Lemma> lemmas) {
    private static final long MOST_LEMMAS = 2_000_000;
    private static final long MOST_LEMMAS_TIMES_SQUARES = 1_000_000_000;
    private static final int BOARD_LINE = 4;
    private static final Pattern LEMMA = Pattern.compile("(\\d++) (step|corral|hall|room) at ([\\d,]++)"
            + " boxes([\\d, ]*?)(?: empty([\\d, ]*?))?(?: fence([\\d, ]*?))?(?: by([\\d ]*+))?");
    private static final Pattern CELL = Pattern.compile("(\\d{1,3}),(\\d{1,3})");

    static Certificate read(BufferedReader text) throws IOException, Refusal {
        expect(text, "levelproof certificate (1)", 1, "\"levelproof certificate 1\"");
        String direction = expect(text, "direction (push|pull)", 2, "\"direction push\" or \"direction pull\"");
        int height = Integer.parseInt(expect(text, "board (\\d{1,9})", 3, "\"board\" and the number of rows"));
        Refusal.requireAtMost(height, Grid.MOST_ROWS, 3, "rows");
        List<String> rows = new ArrayList<>();
        while (rows.size() < height) {
            rows.add(expect(text, "(.*)", BOARD_LINE + rows.size(), "a row of the board"));
        }
        Grid grid = new Grid(String.join("\n", rows).stripIndent().lines().toList(), BOARD_LINE);
        List<Lemma> lemmas = new ArrayList<>();
        int line = BOARD_LINE + height;
        for (String words = text.readLine(); words != null; words = text.readLine(), line++) {
            if (!words.isBlank()) {
                lemmas.add(lemma(words.strip(), lemmas.size() + 1, line, grid));
            }
            Refusal.requireAtMost(lemmas.size(), MOST_LEMMAS, line, "lemmas");
            Refusal.requireAtMost(
                    (long) lemmas.size() * grid.size(), MOST_LEMMAS_TIMES_SQUARES, line, "lemmas times squares");
        }
        return new Certificate(Direction.valueOf(direction.toUpperCase(Locale.ROOT)), grid, lemmas);
    }

    private static String expect(BufferedReader text, String form, int line, String what) throws IOException, Refusal {
        String words = text.readLine();
        Refusal.require(words != null, line, "the file ends before " + what);
        // An editor may have put a byte order mark first.
        Matcher matcher =
                Pattern.compile("\uFEFF?" + form).matcher(String.valueOf(words).stripTrailing());
        Refusal.require(matcher.matches(), line, "expected " + what);
        return matcher.group(1);
    }

    private static Lemma lemma(String words, int number, int line, Grid grid) throws Refusal {
        Matcher parts = LEMMA.matcher(words);
        Refusal.require(parts.matches(), line, "expected a lemma, such as \"7 step at 2,1 boxes 1,2 1,3 by 4 9\"");
        Refusal.require(parts.group(1).equals(Integer.toString(number)), line, "expected lemma " + number);
        Lemma.Rule rule = Lemma.Rule.valueOf(parts.group(2).toUpperCase(Locale.ROOT));
        int player = square(parts.group(3), line, grid);
        BitSet boxes = squares(parts, 4, line, grid);
        BitSet empty = squares(parts, 5, line, grid);
        BitSet fence = squares(parts, 6, line, grid);
        Refusal.require(!boxes.get(player) && !boxes.intersects(empty), line, "a box stands where none may");
        Refusal.require(Lemma.isSubset(fence, boxes), line, "the fence must be among the boxes");
        Refusal.require(rule == Lemma.Rule.ROOM || empty.isEmpty(), line, "only a room may list empty squares");
        String[] hints = items(parts, 7);
        Refusal.require(Arrays.stream(hints).allMatch(hint -> hint.length() < 10), line, "a hint names no lemma");
        int[] numbers = Arrays.stream(hints).mapToInt(Integer::parseInt).toArray();
        return new Lemma(line, rule, player, grid.walk(player, boxes), boxes, empty, fence, numbers);
    }

    private static String[] items(Matcher parts, int group) {
        String list = parts.group(group);
        return list == null || list.isBlank() ? new String[0] : list.strip().split(" +");
    }

    private static BitSet squares(Matcher parts, int group, int line, Grid grid) throws Refusal {
        BitSet squares = new BitSet();
        for (String cell : items(parts, group)) {
            squares.set(square(cell, line, grid));
        }
        return squares;
    }

    private static int square(String cell, int line, Grid grid) throws Refusal {
        Matcher parts = CELL.matcher(cell);
        Refusal.require(parts.matches(), line, "expected a cell, such as 3,12");
        int square = grid.floorSquare(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
        Refusal.require(square >= 0, line, "a cell lies outside the player's area");
        return square;
    }
}
