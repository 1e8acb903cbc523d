package dev.levelproof.bomb.map;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.bomb.Maps;
import dev.levelproof.bomb.map.BombPicture.Blast;
import dev.levelproof.level.Cell;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Solution.Bomb;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class PlanReplayTest {
    private static final String CORRIDOR = "@.B.GG\n";
    private static final Bomb AT_START = new Bomb(new Cell(0, 0), "", "");
    private static final Bomb STEP_RIGHT = new Bomb(new Cell(0, 1), "r", "");

    @Test
    void aBlastStopsAtABrickAndPassesThroughEnemies() {
        List<Blast> blasts = replay(CORRIDOR, AT_START, STEP_RIGHT).orElseThrow();
        assertThat(blasts.get(0).burnt()).containsExactly(new Cell(0, 0), new Cell(0, 1), new Cell(0, 2));
        assertThat(blasts.get(0).broken()).containsExactly(new Cell(0, 2));
        assertThat(blasts.get(0).killed()).isEmpty();
        assertThat(blasts.get(1).killed()).containsExactly(new Cell(0, 4), new Cell(0, 5));
    }

    @Test
    void refusesAPlanThatKillsTooFew() {
        assertThat(replay(CORRIDOR, AT_START)).isEmpty();
        assertThat(replay(CORRIDOR + "Range: 3", AT_START, STEP_RIGHT)).isEmpty();
        assertThat(replay(CORRIDOR + "Range: 3\nKills: 1", AT_START, STEP_RIGHT))
                .isPresent();
    }

    @Test
    void refusesTooManyBombs() {
        assertThat(replay(CORRIDOR + "Bombs: 1", AT_START, STEP_RIGHT)).isEmpty();
    }

    @Test
    void refusesABadWalk() {
        assertThat(replay(CORRIDOR, new Bomb(new Cell(0, 3), "rrr", ""))).isEmpty();
        assertThat(replay(CORRIDOR, new Bomb(new Cell(0, 3), "r", ""))).isEmpty();
        assertThat(replay(CORRIDOR, AT_START, new Bomb(new Cell(0, 0), "ud", "")))
                .isEmpty();
        assertThat(replay("@G\n.G", AT_START, new Bomb(new Cell(1, 0), "x", "")))
                .isEmpty();
    }

    @Test
    void refusesABombUnlessTheRetreatLeavesItsBlast() {
        String map = "G@..\nRetreat: yes\nRange: 1";

        assertThat(replay(map, "rr", new Bomb(new Cell(0, 1), "", "rr"))).isPresent();
        assertThat(replay(map, "r", new Bomb(new Cell(0, 1), "", "r"))).isEmpty();
        assertThat(replay(map, "", new Bomb(new Cell(0, 1), "", "rr"))).isEmpty();
        assertThat(replay(".G@.\nRetreat: yes\nRange: 1", "ll", new Bomb(new Cell(0, 2), "", "ll")))
                .isEmpty();
    }

    @Test
    void refusesARouteThatEndsOffTheExitOrMissesARival() {
        assertThat(replay("@GX", "rr", AT_START)).isPresent();
        assertThat(replay("@GX", "r", AT_START)).isEmpty();
        assertThat(replay("@GX\nRange: 1", "rr", AT_START)).isEmpty();
        assertThat(replay("@@@\nMode: arena", "rr")).isPresent();
        assertThat(replay("@@@\nMode: arena", "r")).isEmpty();
    }

    private static Optional<List<Blast>> replay(String map, Bomb... plan) {
        return replay(map, "", plan);
    }

    private static Optional<List<Blast>> replay(String map, String lastWalk, Bomb... plan) {
        return PlanReplay.of(new MapReader(Maps.of(map)).map(), new Solution.Route(null, List.of(plan), lastWalk));
    }
}
