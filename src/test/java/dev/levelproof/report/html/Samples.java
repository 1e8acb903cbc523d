package dev.levelproof.report.html;

import static dev.levelproof.report.html.RunInMemory.judged;

import dev.levelproof.judge.policy.Rules;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Game;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Result;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.rule.Rule;
import java.util.List;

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

    /** Each test gives it the findings that it needs. */
    static final Result UNDECIDED =
            new Result(ROOM.level(), Outcome.of(Verdict.UNKNOWN, List.of()), List.of(), false, 0);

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

    /** Packs of one size, where the last level of each is lost. */
    static RunInMemory packsOf(int size, int packs) {
        return RunInMemory.of(
                packs * size,
                i -> RunInMemory.placed(
                        i % size == size - 1 ? CORNERED : ROOM, "pack-" + i / size + ".sok", i % size + 1, "Room " + i),
                false);
    }

    static RunInMemory thousands(int packs) {
        return packsOf(1000, packs);
    }

    static Finding finding(String ruleId) {
        Rule rule = Rules.all().stream()
                .filter(each -> each.id().equals(ruleId))
                .findFirst()
                .orElseThrow();
        return rule.finding("found by " + ruleId);
    }
}
