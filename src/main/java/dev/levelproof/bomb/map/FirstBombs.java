package dev.levelproof.bomb.map;

import static dev.levelproof.bomb.map.BombPicture.FLOOR;

import dev.levelproof.level.Spot;
import org.jspecify.annotations.Nullable;

/** Where a first bomb may go, and the best such spot. In an arena, a cell counts if it does for any of the players. */
public final class FirstBombs {
    private final BombMap map;
    private final HeatMap heat;
    private final boolean[] reachable;
    private final boolean[] legal;

    public FirstBombs(BombMap map) {
        this.map = map;
        heat = HeatMap.atStart(map);
        reachable = new boolean[map.size()];
        legal = new boolean[map.size()];
        for (BombMap player : map.fromEachStart()) {
            MapState untouched = new MapState(player);
            for (int cell : untouched.region().toArray()) {
                reachable[cell] = true;
                legal[cell] = untouched.isLegal(cell);
            }
        }
    }

    public boolean isReachable(int cell) {
        return reachable[cell];
    }

    public boolean isLegal(int cell) {
        return legal[cell];
    }

    /** How many enemies a first bomb on this cell would kill, legal or not; none unless it is floor. */
    public int kills(int cell) {
        return map.tile(cell) == FLOOR ? heat.kills(cell) : 0;
    }

    /** The legal first bomb with the most kills, the first in reading order on a tie; {@code null} if none kills. */
    public @Nullable Spot bestSpot() {
        return best(true, 0);
    }

    /** The best floor cell where no first bomb may go, if kills are needed and it makes more than the best spot. */
    public @Nullable Spot bestUnreachable() {
        Spot bestSpot = bestSpot();
        return map.terms().kills() == 0 ? null : best(false, bestSpot == null ? 0 : bestSpot.kills());
    }

    private @Nullable Spot best(boolean amongLegal, int killsToBeat) {
        int best = -1;
        int most = killsToBeat;
        for (int cell = 0; cell < legal.length; cell++) {
            if (kills(cell) > most && legal[cell] == amongLegal) {
                best = cell;
                most = kills(cell);
            }
        }
        return best < 0 ? null : new Spot(map.cell(best), most);
    }
}
