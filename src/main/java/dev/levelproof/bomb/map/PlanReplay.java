package dev.levelproof.bomb.map;

import static dev.levelproof.bomb.map.BombPicture.BRICK;
import static dev.levelproof.bomb.map.BombPicture.ENEMY;
import static dev.levelproof.bomb.map.BombPicture.EXIT;
import static dev.levelproof.bomb.map.BombPicture.FLOOR;
import static dev.levelproof.bomb.map.BombPicture.HIDDEN_EXIT;
import static dev.levelproof.bomb.map.BombPicture.START;
import static dev.levelproof.bomb.map.BombPicture.WALL;

import dev.levelproof.bomb.map.BombPicture.Blast;
import dev.levelproof.level.Cell;
import dev.levelproof.level.Solution;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Plays a plan step by step, by the letter of the rules. It shares no code and no argument with the planner. */
public final class PlanReplay {
    private static final List<Character> DIRECTIONS = List.of('l', 'u', 'r', 'd');

    private final BombMap.Terms terms;
    private final char[][] grid;
    private Cell player;

    private PlanReplay(BombMap map) {
        terms = map.terms();
        player = map.cell(map.start());
        grid = new char[map.height()][];
        for (int row = 0; row < grid.length; row++) {
            grid[row] = map.rows().get(row).toCharArray();
        }
        stepOn(player);
    }

    /** What each bomb does; empty unless every step and bomb is legal and the route wins within its bombs. */
    public static Optional<List<Blast>> of(BombMap map, Solution.Route route) {
        return new PlanReplay(map).play(route);
    }

    /** What each bomb does, of a route that the planner holds to win. */
    public static List<Blast> confirm(BombMap map, Solution.Route route) {
        return of(map, route).orElseThrow(() -> new IllegalStateException("The planner's answer does not replay"));
    }

    private Optional<List<Blast>> play(Solution.Route route) {
        List<Blast> blasts = new ArrayList<>();
        int kills = 0;
        String retreat = "";
        for (Solution.Bomb bomb : route.bombs()) {
            if (!walkOn(bomb.walk(), retreat) || !player.equals(bomb.cell())) {
                return Optional.empty();
            }
            List<Cell> burnt = cross();
            retreat = bomb.retreat();
            if (!walk(retreat) || (terms.retreat() && burnt.contains(player))) {
                return Optional.empty();
            }
            Blast blast = new Blast(
                    bomb.cell(),
                    burnt,
                    burnt.stream().filter(cell -> at(cell) == ENEMY).toList(),
                    burnt.stream().filter(this::isBrick).toList());
            blast.killed().forEach(this::destroy);
            blast.broken().forEach(this::destroy);
            kills += blast.killed().size();
            blasts.add(blast);
        }
        boolean wins = walkOn(route.lastWalk(), retreat) && kills >= terms.kills() && hasArrived();
        return wins && blasts.size() <= terms.bombs() ? Optional.of(blasts) : Optional.empty();
    }

    /** Whether the player has stood on every start of an arena, and stands on an exit if the map has one. */
    private boolean hasArrived() {
        return Arrays.stream(grid).allMatch(row -> new String(row).indexOf(START) < 0)
                && (!terms.exit() || at(player) == EXIT);
    }

    /** A walk begins with the retreat that has just been made. */
    private boolean walkOn(String moves, String retreat) {
        return moves.startsWith(retreat) && walk(moves.substring(retreat.length()));
    }

    private boolean walk(String moves) {
        for (int i = 0; i < moves.length(); i++) {
            char move = moves.charAt(i);
            if (!DIRECTIONS.contains(move) || !isFloor(next(player, move))) {
                return false;
            }
            stepOn(next(player, move));
        }
        return true;
    }

    /** A start is rubbed out once the player has stood on it. */
    private void stepOn(Cell cell) {
        player = cell;
        if (at(cell) == START) {
            grid[cell.row()][cell.col()] = FLOOR;
        }
    }

    private List<Cell> cross() {
        List<Cell> burnt = new ArrayList<>();
        burnt.add(player);
        for (char direction : DIRECTIONS) {
            Cell cell = player;
            for (int far = 0; far < terms.range() && !isBrick(cell) && at(next(cell, direction)) != WALL; far++) {
                cell = next(cell, direction);
                burnt.add(cell);
            }
        }
        return burnt;
    }

    private void destroy(Cell cell) {
        grid[cell.row()][cell.col()] = at(cell) == HIDDEN_EXIT ? EXIT : FLOOR;
    }

    private boolean isFloor(Cell cell) {
        return at(cell) == FLOOR || at(cell) == EXIT || at(cell) == START;
    }

    private boolean isBrick(Cell cell) {
        return at(cell) == BRICK || at(cell) == HIDDEN_EXIT;
    }

    private char at(Cell cell) {
        boolean inside = cell.row() >= 0 && cell.row() < grid.length && cell.col() >= 0 && cell.col() < grid[0].length;
        return inside ? grid[cell.row()][cell.col()] : WALL;
    }

    private static Cell next(Cell cell, char direction) {
        return switch (direction) {
            case 'l' -> new Cell(cell.row(), cell.col() - 1);
            case 'u' -> new Cell(cell.row() - 1, cell.col());
            case 'r' -> new Cell(cell.row(), cell.col() + 1);
            default -> new Cell(cell.row() + 1, cell.col());
        };
    }
}
