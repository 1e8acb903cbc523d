package dev.levelproof.level;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that it takes to draw a bomb map and play its plan without knowing the rules.
 *
 * @param tiles rows of equal length in {@link #WALL}, {@link #FLOOR}, {@link #ENEMY} and {@link #BRICK}; a stray
 *     symbol stays where it stood
 * @param start absent, like all that follows, if the map is not playable
 * @param kills the heat map: each floor cell from which a first bomb would kill, in reading order
 * @param reachable the cells that the player can walk to before the first bomb, in reading order
 * @param bestUnreachable the best floor cell where no first bomb may go, if it beats {@link Outcome#bestSpot()}
 * @param blasts one for each bomb of the plan
 */
public record BombPicture(
        List<String> tiles,
        @Nullable Cell start,
        List<Spot> kills,
        List<Cell> reachable,
        @Nullable Spot bestUnreachable,
        List<Blast> blasts)
        implements Picture {

    public static final char WALL = '#';
    public static final char FLOOR = '.';
    public static final char ENEMY = 'G';
    public static final char BRICK = 'B';

    public BombPicture {
        tiles = List.copyOf(tiles);
        kills = List.copyOf(kills);
        reachable = List.copyOf(reachable);
        blasts = List.copyOf(blasts);
    }

    /**
     * What one bomb of a plan does.
     *
     * @param burnt every cell of the cross, the bomb's own first
     * @param killed the enemies among them, which become floor
     * @param broken the bricks among them, which become floor
     */
    public record Blast(Cell bomb, List<Cell> burnt, List<Cell> killed, List<Cell> broken) {
        public Blast {
            burnt = List.copyOf(burnt);
            killed = List.copyOf(killed);
            broken = List.copyOf(broken);
        }
    }
}
