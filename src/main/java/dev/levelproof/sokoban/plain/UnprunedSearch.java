package dev.levelproof.sokoban.plain;

import dev.levelproof.level.Unit;
import dev.levelproof.sokoban.board.Drawing;
import dev.levelproof.sokoban.board.Ruleset;
import dev.levelproof.sokoban.board.Ruleset.Win;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.OptionalInt;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;

/**
 * Tries every push, shortest way first, on the text of the whole drawing. It has no bound and no pruning rule, and
 * shares no code with the solver's searches. A layout is the drawing's symbols without the player, in a rim of wall.
 */
final class UnprunedSearch {
    private static final int UNREACHED = -1;

    /** A push that is yet to be played. It leaves the player on the box's cell; a step of 0 stands for the start. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
    private record Push(byte[] before, int box, int step, int length) {}

    /** For pushes, the first cell that the player can walk to stands for all of them. */
    private record Position(String layout, int player) {}

    private final Unit unit;
    private final int[] steps;
    private final boolean needsExit;

    /** By symbol, whether a layout that has it is not won. */
    private final boolean[] forbidden = new boolean[Byte.MAX_VALUE];

    private final Queue<Push> open;
    private final Set<Position> seen = new HashSet<>();

    /** The steps to each cell from where the player stands, and the cells that it can walk to, nearest first. */
    private final int[] walk;

    private final int[] reached;
    private int reachedCount;

    UnprunedSearch(Drawing drawing, Unit unit) {
        this.unit = unit;
        int width = drawing.width() + 2;
        steps = new int[] {-width, 1, width, -1};
        Ruleset ruleset = drawing.ruleset();
        needsExit = ruleset.needs(Win.EXIT);
        forbidden['$'] = ruleset.needs(Win.BOXES);
        forbidden['X'] = ruleset.needs(Win.BOXES);
        forbidden['.'] = ruleset.needs(Win.GOALS);
        forbidden['^'] = ruleset.needs(Win.PITS);
        byte[] layout = new byte[(drawing.height() + 2) * width];
        Arrays.fill(layout, (byte) '#');
        int player = 0;
        for (int row = 0; row < drawing.height(); row++) {
            for (int col = 0; col < drawing.width(); col++) {
                int cell = (row + 1) * width + col + 1;
                char symbol = drawing.at(row, col);
                layout[cell] = (byte) (symbol == '@' ? ' ' : symbol == '+' ? '.' : symbol);
                player = symbol == '@' || symbol == '+' ? cell : player;
            }
        }
        walk = new int[layout.length];
        reached = new int[layout.length];
        open = unit == Unit.MOVES ? new PriorityQueue<>(Comparator.comparingInt(Push::length)) : new ArrayDeque<>();
        open.add(new Push(layout, player, 0, 0));
    }

    Unit unit() {
        return unit;
    }

    /**
     * The length of a solution that is shorter than a limit; the shortest, unless the effort ran out first.
     *
     * @param effort each position costs as much as the layout has cells
     */
    OptionalInt shortestBelow(int limit, int effort) {
        int best = limit;
        for (int left = effort / walk.length; left > 0 && !open.isEmpty(); left--) {
            Push push = open.remove();
            if (push.length() >= best) {
                break;
            }
            best = Math.min(best, visit(push));
        }
        return best < limit ? OptionalInt.of(best) : OptionalInt.empty();
    }

    /** Queues the pushes that follow one, and returns the length of a win that needs no more, if there is one. */
    private int visit(Push push) {
        byte[] layout = play(push);
        int firstCell = walkFrom(push.box(), layout);
        int player = unit == Unit.MOVES ? push.box() : firstCell;
        int win = Integer.MAX_VALUE;
        if (seen.add(new Position(new String(layout, StandardCharsets.ISO_8859_1), player))) {
            boolean won = isWonButForExit(layout);
            for (int i = 0; i < reachedCount; i++) {
                int cell = reached[i];
                int length = push.length() + (unit == Unit.MOVES ? walk[cell] : 0);
                win = won && (!needsExit || layout[cell] == 'E') ? Math.min(win, length) : win;
                queuePushes(layout, cell, length + 1);
            }
        }
        return win;
    }

    private boolean isWonButForExit(byte[] layout) {
        for (byte symbol : layout) {
            if (forbidden[symbol]) {
                return false;
            }
        }
        return true;
    }

    private void queuePushes(byte[] layout, int cell, int length) {
        for (int step : steps) {
            int box = cell + step;
            if (isBox(layout[box]) && layout[box + step] != '#' && !isBox(layout[box + step])) {
                open.add(new Push(layout, box, step, length));
            }
        }
    }

    /** A box on an exit is written {@code X}. */
    private static byte[] play(Push push) {
        byte[] layout = push.before().clone();
        if (push.step() != 0) {
            int from = push.box();
            int to = from + push.step();
            layout[from] = (byte) (layout[from] == '*' ? '.' : layout[from] == 'X' ? 'E' : ' ');
            layout[to] = switch (layout[to]) {
                case '^' -> ' ';
                case '.' -> '*';
                case 'E' -> 'X';
                default -> '$';
            };
        }
        return layout;
    }

    /** Returns the first cell, in reading order, that the player can walk to. */
    private int walkFrom(int player, byte[] layout) {
        Arrays.fill(walk, UNREACHED);
        walk[player] = 0;
        reached[0] = player;
        reachedCount = 1;
        int first = player;
        for (int i = 0; i < reachedCount; i++) {
            for (int step : steps) {
                int next = reached[i] + step;
                if (walk[next] == UNREACHED && (layout[next] == ' ' || layout[next] == '.' || layout[next] == 'E')) {
                    walk[next] = walk[reached[i]] + 1;
                    reached[reachedCount++] = next;
                    first = Math.min(first, next);
                }
            }
        }
        return first;
    }

    private static boolean isBox(byte symbol) {
        return symbol == '$' || symbol == '*' || symbol == 'X';
    }
}
