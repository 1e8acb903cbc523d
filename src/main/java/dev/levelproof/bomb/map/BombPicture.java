package dev.levelproof.bomb.map;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Spot;
import dev.levelproof.level.engine.Fields;
import dev.levelproof.level.engine.Picture;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that it takes to draw a bomb map and play its plan without knowing the rules.
 *
 * @param tiles rows of equal length in the symbols below, with floor for {@link #START}; a stray symbol stays where it
 *     stood
 * @param starts where the players stand, even if the map is not playable
 * @param opening absent if the map is not playable
 * @param playbacks one for each route of the plan
 * @param bestSpot as the outcome has it
 */
public record BombPicture(
        List<String> tiles,
        List<Cell> starts,
        @Nullable Opening opening,
        List<Playback> playbacks,
        @Nullable Spot bestSpot)
        implements Picture {

    public static final char WALL = '#';
    public static final char FLOOR = '.';
    public static final char ENEMY = 'G';
    public static final char BRICK = 'B';
    public static final char EXIT = 'E';

    /** A brick that leaves an exit behind. */
    public static final char HIDDEN_EXIT = 'X';

    public static final char START = '@';

    public BombPicture {
        tiles = List.copyOf(tiles);
        starts = List.copyOf(starts);
        playbacks = List.copyOf(playbacks);
    }

    /**
     * What holds before the first bomb. The lists are in reading order.
     *
     * @param kills the heat map: each floor cell from which a first bomb would kill
     * @param reachable the cells that a player can walk to
     * @param withoutCover those of them where {@code Retreat} forbids a bomb
     * @param bestUnreachable the best floor cell where no first bomb may go, if it beats {@link Outcome#bestSpot()}
     */
    public record Opening(
            int killsToWin,
            List<Spot> kills,
            List<Cell> reachable,
            List<Cell> withoutCover,
            @Nullable Spot bestUnreachable) {
        public Opening {
            kills = List.copyOf(kills);
            reachable = List.copyOf(reachable);
            withoutCover = List.copyOf(withoutCover);
        }
    }

    /** A route, and the blast of each of its bombs. */
    public record Playback(Solution.Route route, List<Blast> blasts) {
        public Playback {
            blasts = List.copyOf(blasts);
        }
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

    @Override
    public void write(Fields level) {
        level.texts("tiles", tiles).cells("starts", starts);
        if (opening != null) {
            level.number("killsToWin", opening.killsToWin())
                    .area("reachable", opening.reachable(), tiles)
                    .area("withoutCover", opening.withoutCover(), tiles)
                    .tuples("kills", opening.kills(), spot ->
                            new int[] {spot.cell().row(), spot.cell().col(), spot.kills()});
            writeSpot(level, "bestUnreachable", opening.bestUnreachable());
        }
        if (!playbacks.isEmpty()) {
            level.objects("plan", playbacks, playback -> writePlayback(level, playback));
        }
        writeSpot(level, "bestSpot", bestSpot);
    }

    private static void writePlayback(Fields out, Playback playback) {
        Iterator<Blast> blasts = playback.blasts().iterator();
        out.text("lastWalk", playback.route().lastWalk());
        out.objects("bombs", playback.route().bombs(), bomb -> {
            Blast blast = blasts.next();
            out.text("walk", bomb.walk())
                    .text("retreat", bomb.retreat())
                    .cell("cell", bomb.cell())
                    .cells("corners", corners(blast))
                    .cells("killed", blast.killed())
                    .cells("broken", blast.broken());
        });
    }

    private static void writeSpot(Fields out, String name, @Nullable Spot spot) {
        if (spot != null) {
            out.object(name, () -> out.number("kills", spot.kills()).cell("cell", spot.cell()));
        }
    }

    /** The top left and bottom right of the rectangle around a blast. With the bomb's cell they fix the cross. */
    private static List<Cell> corners(Blast blast) {
        Cell first = blast.bomb();
        Cell last = blast.bomb();
        for (Cell cell : blast.burnt()) {
            first = new Cell(Math.min(first.row(), cell.row()), Math.min(first.col(), cell.col()));
            last = new Cell(Math.max(last.row(), cell.row()), Math.max(last.col(), cell.col()));
        }
        return List.of(first, last);
    }
}
