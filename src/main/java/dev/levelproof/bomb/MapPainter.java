package dev.levelproof.bomb;

import dev.levelproof.bomb.map.BombMap;
import dev.levelproof.bomb.map.BombPicture;
import dev.levelproof.bomb.map.FirstBombs;
import dev.levelproof.bomb.map.MapReader;
import dev.levelproof.bomb.map.PlanReplay;
import dev.levelproof.bomb.plan.RoutePlanner;
import dev.levelproof.level.Level;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Spot;
import dev.levelproof.level.engine.Picture;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Works out the {@link BombPicture} of a level and its outcome. */
final class MapPainter {
    /** Only a level that was refused for its size is larger. */
    private static final int MOST_CELLS = 1 << 16;

    private MapPainter() {}

    static Optional<Picture> paint(Level level, Outcome outcome) {
        long width = level.rows().stream().mapToInt(String::length).max().orElse(0);
        if (!level.faults().isEmpty() && width * level.rows().size() > MOST_CELLS) {
            return Optional.empty();
        }
        MapReader reader = new MapReader(level);
        BombMap map = level.faults().isEmpty() ? reader.map() : null;
        return Optional.of(new BombPicture(
                reader.tiles(),
                reader.starts(),
                map == null ? null : opening(map),
                map != null && outcome.solution() instanceof Solution.Plan plan ? playbacks(map, plan) : List.of(),
                outcome.bestSpot()));
    }

    private static BombPicture.Opening opening(BombMap map) {
        FirstBombs first = new FirstBombs(map);
        return new BombPicture.Opening(
                map.terms().kills(),
                IntStream.range(0, map.size())
                        .filter(cell -> first.kills(cell) > 0)
                        .mapToObj(cell -> new Spot(map.cell(cell), first.kills(cell)))
                        .toList(),
                map.cells(first::isReachable),
                map.cells(cell -> first.isReachable(cell) && !first.isLegal(cell)),
                first.bestUnreachable());
    }

    private static List<BombPicture.Playback> playbacks(BombMap map, Solution.Plan plan) {
        List<BombMap> starts = map.fromEachStart();
        return IntStream.range(0, starts.size())
                .mapToObj(i -> playback(starts.get(i), plan.routes().get(i)))
                .toList();
    }

    /** Version 1 of the engine stored no retreats, so a route that does not replay as it stands is walked again. */
    private static BombPicture.Playback playback(BombMap map, Solution.Route stored) {
        return PlanReplay.of(map, stored)
                .map(blasts -> new BombPicture.Playback(stored, blasts))
                .orElseGet(() -> {
                    int[] bombs = stored.bombs().stream()
                            .mapToInt(bomb ->
                                    map.index(bomb.cell().row(), bomb.cell().col()))
                            .toArray();
                    Solution.Route route = RoutePlanner.of(map, bombs);
                    return new BombPicture.Playback(route, PlanReplay.confirm(map, route));
                });
    }
}
