package dev.levelproof.puzzlescript.fast;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.budget.Budget;
import dev.levelproof.puzzlescript.RandomGames;
import dev.levelproof.puzzlescript.TestGames;
import dev.levelproof.puzzlescript.analysis.GameSlice;
import dev.levelproof.puzzlescript.analysis.LevelScope;
import dev.levelproof.puzzlescript.model.MoveResult;
import dev.levelproof.puzzlescript.model.Movement;
import dev.levelproof.puzzlescript.model.Rewrite;
import dev.levelproof.puzzlescript.model.Scene;
import dev.levelproof.puzzlescript.model.WorkClock;
import dev.levelproof.puzzlescript.plain.PlainInterpreter;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Holds the fast interpreter to the plain one. {@code -Dgames=N} tries more games. */
final class FastInterpreterTest {
    private static final int GAMES = Integer.getInteger("games", 400);
    private static final long EFFORT = 20_000;

    private final Map<String, Integer> seen = new TreeMap<>();

    @Test
    void playsRandomGamesAsThePlainInterpreterDoes() {
        int seed = 0;
        for (TestGames.Sample sample : TestGames.random(0, GAMES)) {
            WorkClock clock = WorkClock.ofEffort(Budget.UNLIMITED);
            Set<Integer> watched =
                    sample.rules().rules().limit(1).map(Rewrite::line).collect(Collectors.toSet());
            LevelScope scope = new LevelScope(sample.rules(), sample.level(), clock);
            String moves = RandomGames.moves(seed++, 16);
            compare(sample, GameSlice.whole(sample.rules()), watched, moves);
            Set<Integer> sometimes = seed % 3 == 0 ? watched : Set.of();
            compare(sample, GameSlice.essential(scope, sometimes, clock), sometimes, moves);
        }
        assertThat(seen).containsKeys("WON", "RESTING", "ENDLESS", "sliced", "twins", "decoration matters", "watched");
        assertThat(seen.get("RESTING")).isGreaterThan(5 * GAMES);
    }

    private void compare(TestGames.Sample sample, GameSlice slice, Set<Integer> watched, String moves) {
        WorkClock clock = WorkClock.ofEffort(EFFORT);
        FastProgram program = new FastProgram(slice, sample.level(), watched, List.of(), clock);
        FastInterpreter fast = new FastInterpreter(program, clock);
        PlainInterpreter plain = new PlainInterpreter(sample.rules(), sample.level(), clock);
        try {
            MoveResult expected = plain.start();
            boolean goesOn = agree(sample, program, expected, fast.start(), plain, fast);
            for (int at = 0; at < moves.length() && goesOn; at++) {
                Movement input = Movement.ofLetter(moves.charAt(at));
                expected = plain.move(input);
                // A move that is taken back must leave no trace, not even in which rules are asleep.
                fast.move(Movement.INPUTS.get(at % Movement.INPUTS.size()));
                fast.undo();
                goesOn = agree(sample, program, expected, fast.move(input), plain, fast);
                fast.keep();
                if (goesOn) {
                    boolean effect = !Collections.disjoint(plain.effectiveLines(), watched);
                    assertThat(fast.hadWatchedEffect()).as(sample::text).isEqualTo(effect);
                    note(effect ? "watched" : "unwatched");
                }
            }
        } catch (FastInterpreter.DecorationMatters decoration) {
            assertThat(slice.whole()).isFalse();
            note("decoration matters");
        } catch (WorkClock.Expired expired) {
            note("too slow");
        }
    }

    /** Asserts that a move ended alike, and tells whether play goes on. */
    private boolean agree(
            TestGames.Sample sample,
            FastProgram program,
            MoveResult expected,
            MoveResult actual,
            PlainInterpreter plain,
            FastInterpreter fast) {
        note(expected.name());
        note(program.slice.standIns().isEmpty() ? "no twins" : "twins");
        note(program.slice.whole() ? "whole" : "sliced");
        if (expected == MoveResult.ENDLESS && !program.slice.whole()) {
            return false;
        }
        assertThat(actual).as(sample::text).isEqualTo(expected);
        if (expected != MoveResult.ENDLESS) {
            assertThat(facts(program.layout, fast.board()))
                    .as(sample::text)
                    .isEqualTo(facts(program.layout, plain.scene()));
        }
        return expected == MoveResult.RESTING;
    }

    private static Set<Integer> facts(SlotLayout layout, Scene scene) {
        Set<Integer> facts = new HashSet<>();
        for (int cell = 0; cell < layout.cells(); cell++) {
            for (int value :
                    scene.cells().get(cell).stream().map(layout::valueOf).toArray()) {
                if (value != SlotLayout.ABSENT) {
                    facts.add(layout.fact(value, cell));
                }
            }
        }
        return facts;
    }

    private static Set<Integer> facts(SlotLayout layout, FastBoard board) {
        Set<Integer> facts = new HashSet<>();
        for (int cell = 0; cell < layout.cells(); cell++) {
            for (int slot = 0; slot < layout.objectSlots(); slot++) {
                int value = board.value(layout.place(slot, cell));
                if (!layout.isEmpty(value)) {
                    facts.add(layout.fact(value, cell));
                }
            }
        }
        return facts;
    }

    private void note(String what) {
        seen.merge(what, 1, Integer::sum);
    }
}
