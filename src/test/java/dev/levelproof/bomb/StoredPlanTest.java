package dev.levelproof.bomb;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.judge.Judge;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Result;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Unit;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.engine.GameEngine;
import dev.levelproof.level.engine.SolveOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The note {@code Plan:}. In the tables, a slash ends a line. */
class StoredPlanTest {
    private static final String ARENA = "@B@/Mode: arena/Retreat: no/Plan: ";

    private final BombEngine engine = new BombEngine();

    @ParameterizedTest
    @CsvSource(delimiter = '!', textBlock = """
            '#@.G/Plan: (0,0)'                 ! fails: bomb 1 at (0,0) is on a wall
            @BBG/Plan: (0,0) (0,2)             ! fails: bomb 2 at (0,2) is on a brick
            @G/Plan: (0,1)                     ! fails: bomb 1 at (0,1) is on an enemy
            @G/Plan: (-1,0)                    ! fails: bomb 1 at (-1,0) is outside the map
            @B.G/Plan: (0,2)                   ! fails: bomb 1 at (0,2) cannot be reached
            G.@../Range: 2/Retreat: yes/Plan: (0,2) ! fails: bomb 1 at (0,2) leaves nowhere to retreat
            @BG/Bombs: 1/Plan: (0,0) (0,0)     ! fails: bomb 2 at (0,0) is one more than the map allows
            @GBG/Plan: (0,0)                   ! fails: after its last bomb it has made 1 of the 2 kills needed
            @GBX/Plan: (0,0)                   ! fails: after its last bomb no exit can be reached
            @G/Plan: (0,0) (7,7)               ! wins but goes on: bomb 2 at (7,7) is outside the map
            @G/Plan: (0,0) (0;1)               ! cannot be read
            @B@/Mode: arena/Plan: (0,0)        ! is for 1 start, but the map has 2
            @B@/Mode: arena/Plan: none | none  ! fails: from (0,0), after its last bomb the start at (0,2) cannot be
            """)
    void saysAtWhichBombAndWhyItFails(String map, String words) {
        Finding finding = engine.replayStored(level(map)).findings().get(0);

        assertThat(finding.rule()).isEqualTo("stale-solution");
        assertThat(finding.message()).startsWith("the stored plan " + words);
    }

    @ParameterizedTest
    @ValueSource(strings = {"(0,0) (0,1)", "[[0, 0], [0, 1]]", "0,0; 0,1", "(0,0) -> (0,1).", "(0,0) (0,1) (0,1)"})
    void readsCellsAsPeopleWriteThem(String cells) {
        GameEngine.StoredReplay replay = engine.replayStored(level("@BG/Range: 1/Plan: " + cells));

        assertThat(replay.findings()).isEmpty();
        assertThat(replay.working()).map(Solution::text).containsExactly("(0,0) (0,1)");
    }

    @Test
    void wordsAreAnOrdinaryNote() {
        GameEngine.StoredReplay replay = engine.replayStored(level("@G/Plan: go left first"));

        assertThat(replay.findings()).isEmpty();
        assertThat(replay.working()).isEmpty();
    }

    @Test
    void aStalePlanIsReplacedAndASoundOneKept() {
        Level stale = level(ARENA + "(0,0) | (0,0)");
        Solution found = Maps.solve(stale).solution();
        Level sound = level(ARENA + "0,0|0,2");

        assertThat(engine.withSolution(stale, found).note("Plan").orElseThrow().value())
                .isEqualTo("(0,0) | (0,2)");
        assertThat(engine.withSolution(sound, found)).isEqualTo(sound);
    }

    @Test
    void aPlanSettlesAnUnknownMapAndCountsAgainstItsPar() {
        Level bare = RandomMaps.pillars(1, 13, 15, 0.3, 10, "Range: 2");
        Solution best = Maps.solve(bare).solution();
        int bombs = best.length(Unit.BOMBS);
        Level planned = RandomMaps.level(bare.rows(), "Range: 2", "Par: " + (bombs + 1), "Plan: " + best.text());
        SolveOptions starved = SolveOptions.of(Budget.ofEffort(1), Optimize.AUTO);
        Result result = Judge.judge(planned, starved);

        assertThat(engine.solve(planned, starved).verdict()).isEqualTo(Verdict.UNKNOWN);
        assertThat(result.verdict()).isEqualTo(Verdict.SOLVED);
        assertThat(result.findings())
                .filteredOn(finding -> finding.rule().equals("wrong-par"))
                .singleElement()
                .satisfies(finding -> assertThat(finding.message()).contains(" " + bombs));
    }

    @Test
    void theOutcomeThatIsCachedOwesNothingToAStoredPlan() {
        assertThat(Maps.solve(level("@.BG/Plan: (0,1) (0,2) (0,2)"))).isEqualTo(Maps.solve(level("@.BG")));
    }

    private static Level level(String lines) {
        return Maps.of(lines.replace('/', '\n'));
    }
}
