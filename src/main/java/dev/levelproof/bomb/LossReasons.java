package dev.levelproof.bomb;

import static dev.levelproof.bomb.map.BombPicture.ENEMY;

import dev.levelproof.bomb.map.BombMap;
import dev.levelproof.bomb.map.BombRules;
import dev.levelproof.bomb.map.MapState;
import dev.levelproof.level.Cell;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Unit;
import dev.levelproof.level.rule.Rule;
import dev.levelproof.level.rule.SharedRules;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Words why a map is lost from one start. In an arena, each finding names and marks that start. */
final class LossReasons {
    private static final int CELLS_NAMED = 4;

    private LossReasons() {}

    static Finding noUsefulBomb(BombMap map) {
        MapState untouched = new MapState(map);
        List<Cell> deadly = map.cells(
                cell -> untouched.inRegion(cell) && !untouched.hitBy(cell).isEmpty());
        if (deadly.isEmpty()) {
            List<Cell> rivals = rivalsLacking(map, untouched);
            String message = "walls shut the player off from every enemy and brick"
                    + (rivals.isEmpty() ? "" : ", and from " + name(rivals, "start", "starts"));
            return finding(BombRules.NO_USEFUL_BOMB, map, message, List.of(map.cell(map.start())));
        }
        return finding(
                BombRules.NO_USEFUL_BOMB,
                map,
                "every first bomb that would destroy something leaves the player nowhere to retreat",
                deadly);
    }

    /** Names all that is still lacking once everything has fallen that can. */
    static Finding outOfReach(BombMap map, MapState end) {
        List<String> reasons = new ArrayList<>();
        if (end.needsKills()) {
            reasons.add(tooFewKills(map, end));
        }
        List<Cell> rivals = rivalsLacking(map, end);
        if (!rivals.isEmpty()) {
            reasons.add(name(rivals, "start", "starts") + " can never be reached");
        }
        if (end.needsExit()) {
            reasons.add(name(map.cells(map::isExit), "exit", "exits") + " can never be reached");
        }
        return finding(SharedRules.UNSOLVABLE, map, String.join("; ", reasons), map.cells(end::isTarget));
    }

    /** The number is a lower bound, and {@code enough} says that a plan meets it. */
    static Finding tooFewBombs(BombMap map, int needed, boolean enough) {
        String message = "needs at least " + Unit.BOMBS.count(needed) + ", has "
                + map.terms().bombs() + (enough ? "; " + needed + " would do" : "");
        return finding(SharedRules.UNSOLVABLE, map, message, List.of());
    }

    /** As in "from (1,1), " in an arena, where it matters which player is meant; otherwise empty. */
    static String from(BombMap map) {
        return map.terms().arena() ? "from " + map.cell(map.start()) + ", " : "";
    }

    /** As in "the enemy at (1,2)" and "the enemies at (1,2), (1,3)". Of many cells, the first few are named. */
    static String name(List<Cell> cells, String one, String many) {
        String named = cells.stream().limit(CELLS_NAMED).map(Cell::toString).collect(Collectors.joining(", "));
        return "the " + (cells.size() == 1 ? one : many) + " at " + named
                + (cells.size() > CELLS_NAMED ? " and " + (cells.size() - CELLS_NAMED) + " more" : "");
    }

    static List<Cell> rivalsLacking(BombMap map, MapState state) {
        return map.cells(cell -> map.isArenaStart(cell) && state.isTarget(cell));
    }

    private static String tooFewKills(BombMap map, MapState end) {
        int enemies = map.enemies().length;
        int wanted = map.terms().kills();
        if (wanted > enemies) {
            return "needs " + wanted + (wanted == 1 ? " kill" : " kills") + ", but the map has " + enemies
                    + (enemies == 1 ? " enemy" : " enemies");
        }
        return name(map.cells(cell -> end.tile(cell) == ENEMY), "enemy", "enemies") + " can never be hit"
                + (wanted < enemies ? ", which leaves " + end.kills() + " for the " + wanted + " kills needed" : "");
    }

    private static Finding finding(Rule rule, BombMap map, String message, List<Cell> cells) {
        List<Cell> marked = new ArrayList<>(cells);
        if (map.terms().arena() && !marked.contains(map.cell(map.start()))) {
            marked.add(0, map.cell(map.start()));
        }
        return rule.finding(from(map) + message, marked);
    }
}
