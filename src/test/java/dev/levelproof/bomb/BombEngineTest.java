package dev.levelproof.bomb;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.bomb.map.BombPicture;
import dev.levelproof.level.Cell;
import dev.levelproof.level.Difficulty;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Orientations;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.SearchProgress;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Spot;
import dev.levelproof.level.Unit;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.level.engine.SpareCores;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a designer is told. In the tables, a slash ends a line. */
class BombEngineTest {
    private final BombEngine engine = new BombEngine();

    @Test
    void answersTheArticlesMap() {
        Outcome outcome = Maps.solve(Maps.ARTICLE);
        assertThat(outcome.bestSpot()).isEqualTo(new Spot(new Cell(7, 11), 10));
        assertThat(Maps.plan(outcome).bombs()).hasSize(14);
        assertThat(Maps.plan(outcome).optimal()).isEqualTo(Unit.BOMBS);
        assertThat(outcome.findings())
                .extracting(Finding::message)
                .containsExactly("a first bomb at (1,11) would kill 11 but cannot be reached;"
                        + " the best legal spot, (7,11), kills 10");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ..G                         | INVALID    | no-player       | add an @
            @G@                         | INVALID    | several-players | 2 starts
            @.B                         | INVALID    | no-enemies      | no enemy
            @xG?                        | INVALID    | unknown-symbol  | 'x' at (0,1) (and 1 more)
            @\033G                      | INVALID    | unknown-symbol  | U+001B at (0,1)
            .#G/Start: 0,1              | INVALID    | bad-start       | (0,1) is a wall
            ..G/Start: 0 2              | INVALID    | bad-start       | (0,2) is an enemy
            ..G/Start: -1,0             | INVALID    | bad-start       | outside the map
            .@G/Start: (0, 0)           | INVALID    | bad-start       | the @ is at (0,1)
            ..G/Start: left             | INVALID    | bad-note        | as in 3,3
            @G/Range: 0                 | INVALID    | bad-note        | from 1
            @G/Bombs: 99999999999       | INVALID    | bad-note        | 'Bombs: 99999999999'
            @G/Retreat: maybe           | INVALID    | bad-note        | 'yes' or 'no'
            @#G                         | DEAD_START | no-useful-bomb  | shut the player off
            @.B.G/Retreat: yes          | DEAD_START | no-useful-bomb  | nowhere to retreat
            @G#G                        | UNSOLVABLE | unsolvable      | the enemy at (0,3) can never be hit
            @G#GGGGGG/Kills: 2          | UNSOLVABLE | unsolvable      | and 2 more can never be hit, which leaves 1
            @G/Kills: 2                 | UNSOLVABLE | unsolvable      | needs 2 kills, but the map has 1 enemy
            @BBG/Bombs: 2               | UNSOLVABLE | unsolvable      | needs at least 3 bombs, has 2; 3 would do
            @G/Bombs: 0                 | UNSOLVABLE | unsolvable      | needs at least 1 bomb, has 0
            @G#E                        | UNSOLVABLE | unsolvable      | the exit at (0,3) can never be reached
            @G#GXE                      | UNSOLVABLE | unsolvable      | never be hit; the exits at (0,4), (0,5) can
            @GBX/Bombs: 1               | UNSOLVABLE | unsolvable      | needs at least 2 bombs, has 1; 2 would do
            .XG/Start: 0,1              | INVALID    | bad-start       | (0,1) is a brick
            .../Mode: arena             | INVALID    | no-player       | an @ for each player
            @.G/Mode: Arena             | INVALID    | bad-start       | only one start
            @.@/Mode: arena/Start: 0,1  | INVALID    | bad-start       | mark every start with @
            @#@/Mode: arena             | DEAD_START | no-useful-bomb  | and from the start at (0,2)
            @.B@/Mode: arena            | DEAD_START | no-useful-bomb  | from (0,0), every first bomb
            @B#B@/Mode: arena/Retreat: no | UNSOLVABLE | unsolvable    | from (0,0), the start at (0,4) can never be
            @BB@/Mode: arena/Retreat: no/Bombs: 1 | UNSOLVABLE | unsolvable | from (0,0), needs at least 2 bombs
            """)
    void saysWhatIsWrong(String map, Verdict verdict, String rule, String words) {
        Outcome outcome = Maps.solve(level(map));
        assertThat(outcome.verdict()).isEqualTo(verdict);
        assertThat(outcome.findings().get(0).rule()).isEqualTo(rule);
        assertThat(outcome.findings().get(0).message()).contains(words);
    }

    @Test
    void reportsEveryFaultOfAMapAtOnce() {
        assertThat(Maps.solve(level(".../Range: far")).findings())
                .extracting(Finding::rule)
                .containsExactly("no-enemies", "no-player", "bad-note");
        assertThat(Maps.solve(level("p.1")).findings())
                .extracting(Finding::rule)
                .containsExactly("unknown-symbol");
        assertThat(Maps.solve(level("@".repeat(33) + "/Mode: arena"))
                        .findings()
                        .get(0)
                        .message())
                .contains("32 at most");
        assertThat(Maps.solve(level("Start: 0,0")).verdict()).isEqualTo(Verdict.INVALID);
    }

    @Test
    void aShortRowEndsInFloorOnlyWhereFloorIsBlank() {
        assertThat(Maps.solve(level("@/  G")).bestSpot()).isEqualTo(new Spot(new Cell(0, 2), 1));
        assertThat(Maps.solve(level("@/..G")).bestSpot()).isEqualTo(new Spot(new Cell(1, 0), 1));
    }

    @Test
    void anUnprovedPlanCarriesItsBoundAndRepeats() {
        Level level = RandomMaps.pillars(1, 31, 31, 0.3, 40, "Range: 2");
        Outcome outcome = Maps.solve(level, Budget.ofEffort(30_000));
        Solution.Plan plan = Maps.plan(outcome);
        assertThat(plan.optimal()).isNull();
        assertThat(plan.lowerBound())
                .isBetween(plan.bombs().size() / 2, plan.bombs().size() - 1);
        assertThat(Maps.solve(level, Budget.ofEffort(30_000))).isEqualTo(outcome);
    }

    @Test
    void saysWhichLimitLeftATightMapUndecided() {
        Level level = RandomMaps.pillars(1, 31, 31, 0.3, 40, "Range: 2", "Bombs: 33");
        assertThat(reasonUnknown(level, SolveOptions.of(Budget.ofEffort(3000), Optimize.AUTO)))
                .matches("effort ran out.*needs \\d+ to \\d+ bombs, has 33.");
        assertThat(reasonUnknown(level, SolveOptions.of(new Budget(null, Budget.UNLIMITED, 1000), Optimize.AUTO)))
                .startsWith("memory ran out");
        assertThat(reasonUnknown(level, new SolveOptions(Maps.AMPLE, Optimize.AUTO, true, SpareCores.NONE, () -> true)))
                .startsWith("time ran out");
    }

    @Test
    void anUndecidedMapTellsHowNearItCameAndSeedsTakeOtherPaths() {
        Level level = RandomMaps.pillars(1, 31, 31, 0.3, 40, "Range: 2", "Bombs: 33");
        SolveOptions first = SolveOptions.of(Budget.ofEffort(3000), Optimize.AUTO);
        SearchProgress progress = engine.solve(level, first).progress();
        assertThat(progress.nearness()).matches("3\\d of 40 enemies killed");
        assertThat(progress.effort()).isGreaterThanOrEqualTo(3000);

        Level open = RandomMaps.level(level.rows(), "Range: 2");
        Budget budget = Budget.ofEffort(50_000);
        assertThat(engine.solve(open, first.retry(budget, 1)))
                .isEqualTo(engine.solve(open, first.retry(budget, 1)))
                .isNotEqualTo(engine.solve(open, first.retry(budget, 2)));
    }

    @Test
    void withoutOptimizingTheFirstPlanWithinTheLimitWillDo() {
        Level level = RandomMaps.pillars(1, 13, 31, 0.3, 18, "Range: 2");
        int first = Maps.plan(engine.solve(level, SolveOptions.of(Maps.AMPLE, Optimize.NONE)))
                .bombs()
                .size();
        Level tighter = RandomMaps.level(level.rows(), "Range: 2", "Bombs: " + (first - 1));
        assertThat(Maps.plan(engine.solve(tighter, SolveOptions.of(Maps.AMPLE, Optimize.NONE)))
                        .bombs())
                .hasSizeLessThan(first);
    }

    @ParameterizedTest
    @CsvSource({"0.3, 2000, 2", "0.3, 2000, unlimited", "0, 10000, unlimited"})
    void solvesTheLargestMaps(double bricks, int enemies, String range) {
        Level level = RandomMaps.pillars(1, 255, 255, bricks, enemies, "Range: " + range);
        assertThat(Maps.solve(level, Budget.ofEffort(400_000)).verdict()).isEqualTo(Verdict.SOLVED);
    }

    @Test
    void solvesTheLargestArena() {
        Level level = RandomMaps.withCorners(
                RandomMaps.pillars(1, 255, 255, 0.5, 0, "Range: 2", "Mode: arena", "Retreat: no"), "@@@");

        assertThat(engine.solve(level, SolveOptions.of(Budget.ofEffort(400_000), Optimize.NONE))
                        .verdict())
                .isEqualTo(Verdict.SOLVED);
    }

    @Test
    void turningAMapChangesNeitherItsFormNorItsDifficulty() {
        for (int seed = 0; seed < 5; seed++) {
            Level level = RandomMaps.caves(seed, 9, 12, 0.1, 0.3, 8, "Range: 2");
            Outcome outcome = Maps.solve(level);
            for (List<String> rows : Orientations.of(level.rows())) {
                Level turned = RandomMaps.level(rows, "Range: 2");
                assertThat(engine.canonicalForm(turned)).isPresent().isEqualTo(engine.canonicalForm(level));
                assertThat(Maps.solve(turned).difficulty()).isEqualTo(outcome.difficulty());
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ..BG./Start: 0,1           | true
            '#######/#*$B@*#/#######'  | true
            @.BG.#.B/Kills: 1/Range: 9 | true
            ..BG@                      | false
            @.BG./Range: 3             | false
            @.BG./Bombs: 2             | false
            @.BG./Retreat: yes         | false
            @.BG.#G                    | false
            @.BGE                      | false
            E@BG.                      | false
            @.XG.                      | false
            @.BG.#E                    | false
            @.BG./Mode: story          | true
            ..BG.                      | false
            """)
    void knowsTheSamePuzzleInAnotherDress(String other, boolean same) {
        assertThat(engine.canonicalForm(level(other)).equals(engine.canonicalForm(level("@.BG."))))
                .isEqualTo(same);
    }

    @Test
    void contentChangesWithTheRulesAndNotWithOtherNotes() {
        String content = engine.content(level("@.G/Range: 1"));
        assertThat(engine.content(level("@.G/range: 1/Author: A"))).isEqualTo(content);
        assertThat(engine.content(level("@.G/Range: 2"))).isNotEqualTo(content);
        assertThat(engine.content(level("@.G/Range: 1/Mode: story/Plan: (0,1)")))
                .isEqualTo(content);
        assertThat(engine.content(level("@.G/Range: 1/Mode: arena"))).isNotEqualTo(content);
        assertThat(engine.content(level("@.G/Kills: 1"))).isNotEqualTo(content);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '#####/#@*$#/#####'             | true
            '#####/#@.G#/#####'             | true
            '#####/#  $#/#####/Start: 1,1'  | true
            '#####/#@ $#/#####'             | false
            '######/#@ $*#/######'          | false
            '######/#@$$.#/######'          | false
            """)
    void tellsABombMapFromABrokenSokobanLevel(String board, boolean bomb) {
        assertThat(AmbiguousGame.looksLikeBombMap(level(board))).isEqualTo(bomb);
    }

    @Test
    void aTighterLimitRatesHarder() {
        List<Double> scores = new ArrayList<>();
        for (String bombs : List.of("unlimited", "17", "14")) {
            Level level = RandomMaps.level(Maps.ARTICLE.rows(), "Start: 3,3", "Bombs: " + bombs);
            Difficulty difficulty = Maps.solve(level).difficulty();
            assertThat(difficulty.factors().stream()
                            .mapToDouble(Difficulty.Factor::points)
                            .sum())
                    .isBetween(difficulty.score() - 0.3, difficulty.score() + 0.3);
            scores.add(difficulty.score());
        }
        assertThat(scores).isSorted().doesNotHaveDuplicates().allMatch(score -> score > 20 && score < 100);
        assertThat(Maps.solve(level("@.G")).difficulty().band()).isEqualTo(Difficulty.Band.TRIVIAL);
    }

    @Test
    void thePictureHasAllThatAReportDraws() {
        Level level = level("@*B*$");
        BombPicture picture = picture(level);
        assertThat(picture.tiles()).containsExactly("..B.G");
        assertThat(picture.starts()).containsExactly(new Cell(0, 0));
        assertThat(picture.opening().reachable()).containsExactly(new Cell(0, 0), new Cell(0, 1));
        assertThat(picture.opening().kills())
                .containsExactly(new Spot(new Cell(0, 3), 1))
                .contains(picture.opening().bestUnreachable());
        assertThat(picture.playbacks().get(0).blasts())
                .extracting(BombPicture.Blast::killed)
                .containsExactly(List.of(), List.of(new Cell(0, 4)));

        Level broken = level("*x$");
        assertThat(picture(broken).tiles()).containsExactly(".xG");
    }

    @Test
    void theLinesOfAFingerprintAreTheReleasedOnes() {
        assertThat(engine.ruleLines(level("@.G/range: 1/Kills: all/Mode: story")))
                .containsExactly("", "all", "", "1", "");
        assertThat(engine.ruleLines(level("@.@/Mode: arena"))).endsWith("Mode: arena");
    }

    @Test
    void aPlanThatWasStoredWithoutRetreatsIsStillPlayed() {
        Level level = level("G@../Retreat: yes/Range: 1");
        Solution released = new Solution.Plan(
                1, List.of(new Solution.Route(null, List.of(new Solution.Bomb(new Cell(0, 1), "", "")), "")));
        BombPicture picture = (BombPicture)
                engine.picture(level, Outcome.solved(released, List.of())).orElseThrow();

        assertThat(picture.playbacks().get(0).route().bombs())
                .containsExactly(new Solution.Bomb(new Cell(0, 1), "", "rr"));
    }

    @Test
    void anArenaIsTheSameHoweverItIsTurned() {
        String[] notes = {"Range: 2", "Mode: arena", "Retreat: no"};
        Level level = RandomMaps.withCorners(RandomMaps.pillars(1, 9, 11, 0.6, 2, notes), "@@X");
        Outcome outcome = Maps.solve(level);

        for (List<String> rows : Orientations.of(level.rows())) {
            Level turned = RandomMaps.level(rows, notes);
            assertThat(engine.canonicalForm(turned)).isPresent().isEqualTo(engine.canonicalForm(level));
            assertThat(Maps.solve(turned).difficulty().score())
                    .isEqualTo(outcome.difficulty().score());
        }
    }

    @Test
    void theScoreOfAVariantSaysThatItWasNotFitted() {
        assertThat(Maps.solve(level("@G")).difficulty().caveat()).isNull();
        assertThat(Maps.solve(level("@GE")).difficulty().caveat()).startsWith("not fitted");
        assertThat(Maps.solve(level("@.@/Mode: arena")).difficulty().caveat()).startsWith("not fitted");
    }

    @Test
    void anUnfairStartIsNamedOnlyWhenAskedFor() {
        Level level = level("@B@BBB@/Mode: arena/Retreat: no");
        Outcome outcome = Maps.solve(level);

        assertThat(outcome.findings()).isEmpty();
        assertThat(engine.review(level, List.of("shortcut"), () -> false)).isEmpty();
        assertThat(engine.review(level, List.of("unfair-start"), () -> false))
                .singleElement()
                .satisfies(finding -> {
                    assertThat(finding.message())
                            .isEqualTo("the start at (0,6) needs 3 bombs to reach a rival,"
                                    + " but the start at (0,0) reaches one with 1");
                    assertThat(finding.cells()).containsExactly(new Cell(0, 6), new Cell(0, 0));
                });
    }

    private BombPicture picture(Level level) {
        return (BombPicture) engine.picture(level, Maps.solve(level)).orElseThrow();
    }

    private String reasonUnknown(Level level, SolveOptions options) {
        Outcome outcome = engine.solve(level, options);
        assertThat(outcome.verdict()).isEqualTo(Verdict.UNKNOWN);
        return outcome.findings().get(0).message();
    }

    private static Level level(String lines) {
        return Maps.of(lines.replace('/', '\n'));
    }
}
