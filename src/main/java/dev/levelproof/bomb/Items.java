package dev.levelproof.bomb;

import dev.levelproof.bomb.map.BombMap;
import dev.levelproof.bomb.map.BombRules;
import dev.levelproof.bomb.map.MapState;
import dev.levelproof.bomb.plan.RoundsBound;
import dev.levelproof.level.Cell;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Unit;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The note {@code Items: (1,2) (3,4)}: the cells that hold something to pick up. Items change no verdict. */
final class Items {
    private static final String KEY = "Items";

    /** The brackets tell cells from a note of a pack's own, such as "Items: 2, 3". */
    private static final Pattern CELL = Pattern.compile("[(\\[]\\s*+(-?\\d{1,9})\\s*+,\\s*+(-?\\d{1,9})\\s*+[)\\]]");

    private Items() {}

    static List<Cell> of(Level level) {
        return level.note(KEY).stream()
                .flatMap(note -> CELL.matcher(note.value()).results())
                .map(cell -> new Cell(Integer.parseInt(cell.group(1)), Integer.parseInt(cell.group(2))))
                .distinct()
                .toList();
    }

    /** Names the items that {@link RoundsBound} proves to be out of reach from every start, within the map's bombs. */
    static Optional<Finding> unreachable(BombMap map, List<Cell> items) {
        int bombs = map.terms().bombs();
        List<Cell> missed = outOfReach(map, items, bombs);
        if (missed.isEmpty()) {
            return Optional.empty();
        }
        boolean forGood = outOfReach(map, missed, BombMap.NO_LIMIT).equals(missed);
        List<Cell> onMap = missed.stream().filter(map::contains).toList();
        String message = LossReasons.name(missed, "item", "items")
                + (forGood ? " can never be reached" : " cannot be reached with " + Unit.BOMBS.count(bombs))
                + (onMap.equals(missed) ? "" : "; name cells of the map, counted from zero");
        return Optional.of(BombRules.UNREACHABLE_ITEM.finding(message, onMap));
    }

    private static List<Cell> outOfReach(BombMap map, List<Cell> items, int bombs) {
        if (items.isEmpty()) {
            return items;
        }
        List<Cell> missed = items;
        for (BombMap start : map.fromEachStart()) {
            MapState end = RoundsBound.after(start, bombs);
            missed = missed.stream()
                    .filter(item -> !map.contains(item) || !end.inRegion(map.index(item.row(), item.col())))
                    .toList();
        }
        return missed;
    }
}
