package dev.levelproof.bomb.plan;

import static dev.levelproof.bomb.map.BombPicture.WALL;

import dev.levelproof.bomb.map.BombMap;
import dev.levelproof.bomb.map.HeatMap;
import java.util.Arrays;

/** For each enemy, the most enemies that can die with it, and how few of the cells that hit it do that well. */
final class KillShareBound {
    /** Far more than the rounding error of a sum over any map, and it only ever lowers the bound. */
    private static final double ROUNDING = 1e-6;

    private final int[] mostKills;
    private final int killsToWin;
    private final double rarity;

    /** Takes a map on which every enemy has a neighbour that is not a wall. */
    KillShareBound(BombMap map) {
        HeatMap heat = HeatMap.withoutBricks(map);
        int[] enemies = map.enemies();
        int range = map.range();
        killsToWin = map.terms().kills();
        mostKills = new int[enemies.length];
        double bits = 0;
        for (int i = 0; i < enemies.length; i++) {
            int spots = 0;
            int bestSpots = 0;
            for (int step : map.steps()) {
                for (int far = 1; far <= range && map.tile(enemies[i] + far * step) != WALL; far++) {
                    int kills = heat.kills(enemies[i] + far * step);
                    if (kills > mostKills[i]) {
                        mostKills[i] = kills;
                        bestSpots = 0;
                    }
                    bestSpots += kills == mostKills[i] ? 1 : 0;
                    spots++;
                }
            }
            bits += StrictMath.log((double) spots / bestSpots) / StrictMath.log(2);
        }
        rarity = killsToWin == 0 ? 0 : bits / enemies.length;
        Arrays.sort(mostKills);
    }

    /**
     * No plan has fewer bombs than this. An enemy that dies with at most k - 1 others takes up at least 1/k of its
     * bomb, and the cheapest enemies are counted.
     */
    int fewestBombs() {
        double shares = 0;
        for (int i = mostKills.length - killsToWin; i < mostKills.length; i++) {
            shares += 1.0 / mostKills[i];
        }
        return (int) Math.ceil(shares - ROUNDING);
    }

    /** In bits, for the average enemy: 0 if every cell that hits it is as good as any, 2 if one in four is. */
    double rarity() {
        return rarity;
    }
}
