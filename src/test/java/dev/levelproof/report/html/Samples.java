package dev.levelproof.report.html;

import static dev.levelproof.report.html.RunInMemory.judged;

import dev.levelproof.level.Game;
import dev.levelproof.level.Result;

/** Levels of each kind that the report draws differently, judged once by the real engines. */
final class Samples {
    static final String MARKUP = "</script><!--<img src=x onerror=\"document.title='run'\"> & \u2028 箱 #?=%";

    /** Its one solution with the fewest pushes and no wasted step is rRR. */
    static final Result CORRIDOR = judged(Game.SOKOBAN, """
            #######
            #@ $ .#
            #######
            """);

    static final Result ROOM = judged(Game.SOKOBAN, """
             ######
            ##    #
            #  $# ##
            #    $ #
            # .@#. #
            ########
            """);

    static final Result CORNERED = judged(Game.SOKOBAN, """
            ######
            #$   #
            # @ .#
            ######
            """);

    static final Result STRAY_SYMBOL = judged(Game.SOKOBAN, """
            ######
            #@$<.#
            ######
            """);

    /** A bomb at (1,4) would kill two, but a brick bars the way, and the player can at first kill only one. */
    static final Result AMBUSH = judged(Game.BOMB, """
            #######
            #G#G.G#
            #.##.##
            #@.B..#
            #######
            """);

    private Samples() {}

    /** Packs of a thousand, where the last level of each is lost. */
    static RunInMemory thousands(int packs) {
        return RunInMemory.of(
                packs * 1000,
                i -> RunInMemory.placed(
                        i % 1000 == 999 ? CORNERED : ROOM, "pack-" + i / 1000 + ".sok", i % 1000 + 1, "Room " + i),
                false);
    }
}
