package dev.levelproof.sokoban;

import dev.levelproof.level.LengthBounds;
import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Unit;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.level.engine.SpareCores;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Drawing;
import dev.levelproof.sokoban.board.Ruleset;
import dev.levelproof.sokoban.variant.Workload;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The boards of one size under one ruleset, with one player and any symbol in every other cell, and the check of the
 * engine against {@link PlainSearch} on them.
 *
 * @param win the value of the note {@code Win:}, or {@link #NO_NOTE}
 */
public record TinyBoards(int height, int width, String win) {
    public static final String NO_NOTE = "no note";

    /** With every symbol as likely as the next, nearly all boards would be lost at a glance. */
    private static final String MORE_FLOOR = "    ";

    private static final int MOST_DRAWS = 300;

    /** All fifteen lists of conditions. */
    public static Stream<String> wins() {
        return IntStream.range(1, 1 << Ruleset.Win.values().length)
                .mapToObj(mask -> Arrays.stream(Ruleset.Win.values())
                        .filter(win -> (mask >> win.ordinal() & 1) != 0)
                        .map(Ruleset.Win::word)
                        .collect(Collectors.joining(", ")));
    }

    public static Stream<String> rulesets() {
        return Stream.concat(Stream.of(NO_NOTE), wins());
    }

    private String symbols() {
        return win.equals(NO_NOTE) ? " #$*." : " #$*.^E";
    }

    public long count() {
        return 2L * height * width * Math.round(Math.pow(symbols().length(), height * width - 1));
    }

    /** The cells, in reading order, of the board with a number below {@link #count()}. */
    public String board(long number) {
        String symbols = symbols();
        StringBuilder cells = new StringBuilder();
        long rest = number;
        for (; cells.length() < height * width - 1; rest /= symbols.length()) {
            cells.append(symbols.charAt((int) (rest % symbols.length())));
        }
        return cells.insert((int) (rest / 2), "@+".charAt((int) (rest % 2))).toString();
    }

    /** Any of the boards may come. Three in four are drawn until they can be won, but not without a push. */
    public String random(SplittableRandom random) {
        String cells = draw(random);
        for (int tries = random.nextInt(4) == 0 ? 0 : MOST_DRAWS; tries > 0 && !isWonByPushing(cells); tries--) {
            cells = draw(random);
        }
        return cells;
    }

    /** The rows, in a ring of wall, of a board that is not invalid. Most are lost. */
    public List<String> playable(SplittableRandom random) {
        return Stream.generate(() -> draw(random))
                .filter(cells -> isValid(cells, conditions()))
                .map(cells -> walled(rows(cells)))
                .findFirst()
                .orElseThrow();
    }

    private boolean isWonByPushing(String cells) {
        return isValid(cells, conditions()) && PlainSearch.fewestPushes(walled(rows(cells)), conditions()) > 0;
    }

    private String conditions() {
        return win.equals(NO_NOTE) ? "boxes, goals" : win;
    }

    private List<String> rows(String cells) {
        return IntStream.range(0, height)
                .mapToObj(row -> cells.substring(row * width, (row + 1) * width))
                .toList();
    }

    private static List<String> walled(List<String> rows) {
        return new Drawing(rows).walledRows();
    }

    private String draw(SplittableRandom random) {
        String symbols = symbols() + MORE_FLOOR;
        StringBuilder cells = new StringBuilder();
        while (cells.length() < height * width - 1) {
            cells.append(symbols.charAt(random.nextInt(symbols.length())));
        }
        return cells.insert(random.nextInt(height * width), random.nextInt(5) == 0 ? '+' : '@')
                .toString();
    }

    /**
     * Returns the engine's verdict, once all that it claims has proved true.
     *
     * @param drawsWall whether the board gets a ring of wall, or the note {@code Edge: wall}
     * @param modes a board that is not solved is tried in the first only; {@code AUTO} rates and explains as well
     * @throws AssertionError if a claim is false, or the engine fails
     */
    public Verdict check(String cells, boolean drawsWall, List<Optimize> modes) {
        List<String> rows = rows(cells);
        List<String> walled = walled(rows);
        List<String> notes = new ArrayList<>(drawsWall ? List.of() : List.of("Edge: wall"));
        if (!win.equals(NO_NOTE)) {
            notes.add("Win: " + win);
        }
        try {
            return check(NotedLevel.of(drawsWall ? walled : rows, notes.toArray(String[]::new)), walled, modes);
        } catch (RuntimeException e) {
            throw new AssertionError(e.getMessage() + "\n" + String.join("\n", walled) + "\n" + notes, e);
        }
    }

    private Verdict check(Level level, List<String> walled, List<Optimize> modes) {
        String conditions = conditions();
        Outcome first = solve(level, modes.get(0));
        boolean invalid = first.verdict() == Verdict.INVALID;
        require(invalid != isValid(String.join("", walled), conditions), "validity");
        if (invalid) {
            return Verdict.INVALID;
        }
        int pushes = PlainSearch.fewestPushes(walled, conditions);
        require(pushes == PlainSearch.LOST ? first.verdict().isLost() : first.solution() != null, "verdict");
        if (pushes != PlainSearch.LOST) {
            int moves = PlainSearch.fewestMoves(walled, conditions);
            for (Optimize mode : modes) {
                checkLengths((mode == modes.get(0) ? first : solve(level, mode)).solution(), mode, pushes, moves);
            }
            require(Workload.of(Drawing.of(level), Work.unlimited()).pushes() <= pushes, "bound on the pushes");
        }
        return first.verdict();
    }

    private static void checkLengths(Solution solution, Optimize mode, int pushes, int moves) {
        Unit asked = mode == Optimize.MOVES ? Unit.MOVES : Unit.PUSHES;
        require(solution != null && solution.optimal() == asked, "unit of the optimum under " + mode);
        require(solution.length(asked) == (asked == Unit.MOVES ? moves : pushes), "optimum under " + mode);
        for (Unit unit : solution.units()) {
            LengthBounds bounds = LengthBounds.of(unit, List.of(solution));
            int fewest = unit == Unit.MOVES ? moves : pushes;
            require(bounds.atLeast() <= fewest && fewest <= bounds.atMost(), "bounds for a par under " + mode);
        }
    }

    private static boolean isValid(String cells, String conditions) {
        int boxes = count(cells, "$*");
        boolean mustBeEqual = conditions.equals("boxes, goals") && count(cells, "^") == 0;
        return (conditions.contains("exit") ? count(cells, "E") > 0 : boxes > 0)
                && (!mustBeEqual || boxes == count(cells, ".*+"));
    }

    private static int count(String cells, String symbols) {
        int count = 0;
        for (char cell : cells.toCharArray()) {
            count += symbols.indexOf(cell) >= 0 ? 1 : 0;
        }
        return count;
    }

    private static Outcome solve(Level level, Optimize mode) {
        Budget budget = Budget.ofEffort(5_000_000);
        return new SokobanEngine()
                .solve(level, new SolveOptions(budget, mode, mode == Optimize.AUTO, SpareCores.NONE, () -> false));
    }

    private static void require(boolean holds, String claim) {
        if (!holds) {
            throw new IllegalStateException("Wrong " + claim);
        }
    }
}
