package dev.levelproof.bomb;

import static dev.levelproof.bomb.map.BombPicture.BRICK;
import static dev.levelproof.bomb.map.BombPicture.ENEMY;
import static dev.levelproof.bomb.map.BombPicture.FLOOR;
import static dev.levelproof.bomb.map.BombPicture.WALL;

import dev.levelproof.bomb.map.BombMap;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Tries every bomb in every position from one start, by the letter of the rules, until a fixed effort is spent. It
 * shares only the map with the planner, and uses no bound and no theorem. A position is the set of destroyed cells.
 *
 * <p>It goes depth first, since one dive finds a win where bombs are not limited. Each answer {@code true} has been
 * played; {@code false} may only mean that the effort ran out.
 */
final class PlainSearch {
    private final BombMap map;

    /** For each position that was searched, with how many bombs in hand at most. */
    private final Map<BitSet, Integer> searched = new HashMap<>();

    private int effortLeft;

    /** Effort is in cells looked at. A position costs at least the map's size, which keeps the recursion shallow. */
    PlainSearch(BombMap map, int effort) {
        this.map = map;
        effortLeft = effort;
    }

    /** Whether the start has won already, or has a legal bomb that destroys something. */
    boolean canBegin() {
        BitSet untouched = new BitSet();
        BitSet region = region(untouched);
        return isWon(untouched, region)
                || region.stream().anyMatch(bomb -> effortLeft > 0 && after(untouched, region, bomb) != null);
    }

    boolean winsWithin(int bombs) {
        return wins(new BitSet(), bombs);
    }

    private boolean wins(BitSet destroyed, int bombs) {
        if (searched.getOrDefault(destroyed, -1) >= bombs) {
            return false;
        }
        searched.put(destroyed, bombs);
        BitSet region = region(destroyed);
        if (isWon(destroyed, region)) {
            return true;
        }
        int left = bombs == BombMap.NO_LIMIT ? bombs : bombs - 1;
        for (int bomb = region.nextSetBit(0);
                bomb >= 0 && bombs > 0 && effortLeft > 0;
                bomb = region.nextSetBit(bomb + 1)) {
            BitSet next = after(destroyed, region, bomb);
            if (next != null && wins(next, left)) {
                return true;
            }
        }
        return false;
    }

    private boolean isWon(BitSet destroyed, BitSet region) {
        return Arrays.stream(map.enemies()).filter(destroyed::get).count()
                        >= map.terms().kills()
                && Arrays.stream(map.arenaStarts()).allMatch(region::get)
                && (!map.terms().exit() || region.stream().anyMatch(map::isExit));
    }

    /** The cells that the player can walk to. Nobody is ever shut in again, so the walk may begin at the start. */
    private BitSet region(BitSet destroyed) {
        effortLeft -= map.size();
        BitSet region = new BitSet(map.size());
        int[] queue = new int[map.size()];
        int queued = 0;
        queue[queued++] = map.start();
        region.set(map.start());
        for (int i = 0; i < queued; i++) {
            for (int step : map.steps()) {
                int next = queue[i] + step;
                if (tile(destroyed, next) == FLOOR && !region.get(next)) {
                    region.set(next);
                    queue[queued++] = next;
                }
            }
        }
        return region;
    }

    /** The position after a bomb in the region; {@code null} if it destroys nothing, or leaves no retreat. */
    private @Nullable BitSet after(BitSet destroyed, BitSet region, int bomb) {
        BitSet next = (BitSet) destroyed.clone();
        BitSet cover = (BitSet) region.clone();
        effortLeft -= 1 + map.size() / Long.SIZE;
        cover.clear(bomb);
        for (int step : map.steps()) {
            int cell = bomb;
            for (int far = 0; far < map.terms().range() && tile(destroyed, cell) != BRICK; far++) {
                cell += step;
                effortLeft--;
                byte tile = tile(destroyed, cell);
                if (tile == WALL) {
                    break;
                }
                cover.clear(cell);
                if (tile == BRICK || tile == ENEMY) {
                    next.set(cell);
                }
            }
        }
        return next.equals(destroyed) || (map.terms().retreat() && cover.isEmpty()) ? null : next;
    }

    private byte tile(BitSet destroyed, int cell) {
        return destroyed.get(cell) ? (byte) FLOOR : map.tile(cell);
    }
}
