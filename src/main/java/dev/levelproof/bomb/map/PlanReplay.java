package dev.levelproof.bomb.map;

import static dev.levelproof.level.BombPicture.BRICK;
import static dev.levelproof.level.BombPicture.ENEMY;
import static dev.levelproof.level.BombPicture.FLOOR;
import static dev.levelproof.level.BombPicture.WALL;

import dev.levelproof.level.BombPicture.Blast;
import dev.levelproof.level.Cell;
import dev.levelproof.level.Solution;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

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
    }

    /** What each bomb does; empty unless every walk and bomb is legal and the plan wins within its bombs. */
    public static Optional<List<Blast>> of(BombMap map, List<Solution.Bomb> plan) {
        return new PlanReplay(map).play(plan);
    }

    private Optional<List<Blast>> play(List<Solution.Bomb> plan) {
        List<Blast> blasts = new ArrayList<>();
        int kills = 0;
        for (Solution.Bomb bomb : plan) {
            if (!walk(bomb.walk()) || !player.equals(bomb.cell())) {
                return Optional.empty();
            }
            List<Cell> burnt = cross();
            if (terms.retreat() && !canLeave(new HashSet<>(burnt))) {
                return Optional.empty();
            }
            Blast blast = new Blast(player, burnt, destroy(burnt, ENEMY), destroy(burnt, BRICK));
            kills += blast.killed().size();
            blasts.add(blast);
        }
        return kills >= terms.kills() && plan.size() <= terms.bombs() ? Optional.of(blasts) : Optional.empty();
    }

    private boolean walk(String moves) {
        for (int i = 0; i < moves.length(); i++) {
            char move = moves.charAt(i);
            if (!DIRECTIONS.contains(move) || at(next(player, move)) != FLOOR) {
                return false;
            }
            player = next(player, move);
        }
        return true;
    }

    private List<Cell> cross() {
        List<Cell> burnt = new ArrayList<>();
        burnt.add(player);
        for (char direction : DIRECTIONS) {
            Cell cell = player;
            for (int far = 0; far < terms.range() && at(cell) != BRICK && at(next(cell, direction)) != WALL; far++) {
                cell = next(cell, direction);
                burnt.add(cell);
            }
        }
        return burnt;
    }

    private boolean canLeave(Set<Cell> burnt) {
        Set<Cell> seen = new HashSet<>();
        Deque<Cell> open = new ArrayDeque<>();
        open.add(player);
        while (!open.isEmpty()) {
            Cell cell = open.remove();
            if (!burnt.contains(cell)) {
                return true;
            }
            for (char direction : DIRECTIONS) {
                Cell next = next(cell, direction);
                if (at(next) == FLOOR && seen.add(next)) {
                    open.add(next);
                }
            }
        }
        return false;
    }

    private List<Cell> destroy(List<Cell> burnt, char tile) {
        List<Cell> destroyed = new ArrayList<>();
        for (Cell cell : burnt) {
            if (at(cell) == tile) {
                grid[cell.row()][cell.col()] = FLOOR;
                destroyed.add(cell);
            }
        }
        return destroyed;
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
