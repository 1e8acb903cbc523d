package dev.levelproof.cli;

import static dev.levelproof.cli.Rink.BRINK;
import static dev.levelproof.cli.Rink.DRY;
import static dev.levelproof.cli.Rink.LANE;
import static dev.levelproof.cli.Rink.game;
import static dev.levelproof.cli.Rink.lineOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.levelproof.api.Levelproof;
import dev.levelproof.judge.Judge;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.report.diff.Snapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How the levels of a PuzzleScript game are read and judged. */
class OwnRulesTest {
    /** Too large to be decided with little effort. */
    private static final String HALL = """
            ############
            #P.........#
            #.*.*.*.*..#
            #..........#
            #.*.*....~.#
            #..........#
            #OOOOOO....#
            ############
            """;

    private static Invocation solve(String text, Object... options) {
        return Invocation.piping(
                text,
                Stream.concat(Stream.of("solve", "-", "--format", "jsonl"), Stream.of(options))
                        .toArray());
    }

    private static List<String> rules(Snapshot level) {
        return level.findings().stream().map(Finding::rule).toList();
    }

    @Test
    void eachLevelHasOneResultAndMessagesAreNotCounted() {
        String text = game("message Hello (there\n(Title: Lane)\n" + LANE + "message Well done\n" + BRINK, DRY);

        Invocation ran = solve(text);

        assertThat(ran.results())
                .extracting(Snapshot::index, Snapshot::title, Snapshot::game, Snapshot::verdict, Snapshot::solution)
                .containsExactly(
                        tuple(1, "Lane", Game.PUZZLESCRIPT, Verdict.SOLVED, "rr"),
                        tuple(2, null, Game.PUZZLESCRIPT, Verdict.UNSOLVABLE, null),
                        tuple(3, null, Game.PUZZLESCRIPT, Verdict.SOLVED, "rr"));
        assertThat(ran.results().get(0).line()).isEqualTo(lineOf(text, "#########"));
        assertThat(ran.out())
                .contains(
                        "\"pushes\":null,\"moves\":2,\"optimal\":\"moves\",\"lowerBound\":2",
                        "\"not fitted to these rules\"");
        assertThat(solve(text.replace("\n", "\r\n")).results())
                .extracting(Snapshot::identity)
                .isEqualTo(ran.results().stream().map(Snapshot::identity).toList());
    }

    @Test
    void aBadSymbolIsPointedAtAndSpoilsOnlyItsLevel() {
        String text = game("  #####\n  #P?O#\n  #####\n", "#####\n(gap)\n#P!O#\n#####\n", LANE);

        List<Snapshot> results = solve(text).results();

        assertThat(results)
                .extracting(Snapshot::verdict)
                .containsExactly(Verdict.INVALID, Verdict.INVALID, Verdict.SOLVED);
        assertThat(results.get(0).findings().get(0).line()).isEqualTo(lineOf(text, "#P?O#"));
        assertThat(results.get(1).findings().get(0).line()).isEqualTo(lineOf(text, "#P!O#"));
        assertThat(solve(text, "--format", "sarif").out()).containsPattern("\"startColumn\": ?5");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', textBlock = """
        [ Ghost ] -> [ ]            ¦ bad-rules
        random [ Ice ] -> [ Crate ] ¦ unsupported-game
        """)
    void aGameThatCannotBePlayedMakesEachLevelInvalidAtItsLine(String rule, String finding) {
        String text = Rink.withRules(Rink.PUSH + rule, LANE, DRY);

        assertThat(solve(text).results())
                .hasSize(2)
                .allSatisfy(level -> assertThat(level.findings())
                        .extracting(Finding::rule, Finding::line)
                        .containsExactly(tuple(finding, lineOf(text, rule))));
        assertThat(solve(Rink.withRules(rule)).results())
                .map(OwnRulesTest::rules)
                .containsExactly(List.of(finding));
    }

    @Test
    void aGameWithoutABackgroundIsStillKnownForOne() {
        assertThat(solve(game(LANE).replace("Background", "Floor")).results())
                .map(OwnRulesTest::rules)
                .containsExactly(List.of("bad-rules"));
    }

    @Test
    void aLongFileIsReadInPartsWithoutLosingALevelOrALine() {
        String padding = "(" + ("words ".repeat(20) + "\n\n").repeat(5_000) + ")\n";
        String text = game(
                LANE, padding, "(Par: 2)\n" + DRY, padding, padding, "(Id: last)\n" + BRINK, padding, "(Par: 7)\n");

        List<Level> levels = Levelproof.defaults().parse(text);

        assertThat(levels)
                .extracting(
                        level -> level.source().index(), level -> level.source().line() + 1)
                .containsExactly(
                        tuple(1, lineOf(text, "#P.*")),
                        tuple(2, lineOf(text, "#P*.O")),
                        tuple(3, lineOf(text, "#P*&")));
        assertThat(levels)
                .extracting(Level::mechanics)
                .containsOnly(levels.get(0).mechanics());
        assertThat(levels.get(2).note("Id").orElseThrow().line()).isEqualTo(lineOf(text, "(Id: last)"));
        assertThat(levels.get(2).remarks()).extracting(Finding::line).containsExactly(lineOf(text, "(Par: 7)"));
        assertThat(Levelproof.defaults().judge(levels.get(1)).verdict()).isEqualTo(Verdict.SOLVED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', textBlock = """
        (Par: 2)                     ¦
        (Par: 3)                     ¦ wrong-par
        (Par: 1)                     ¦ impossible-par
        (Par: 2 pushes)              ¦ bad-note
        (Limit: 1)                   ¦ impossible-par
        (Max moves: 1 move)          ¦ impossible-par
        (Solution: right, RIGHT)     ¦
        (Solution: l r r)            ¦
        (Solution: r)                ¦ stale-solution
        (Solution: rrr)              ¦ stale-solution
        (Solution: rq)               ¦ stale-solution
        (Soluton: rr)                ¦ stray-note
        (Needs: ice, Crate)          ¦ skippable
        (Needs: Player)              ¦
        (Needs: Snow)                ¦ bad-note
        (Need: Ice)                  ¦ misspelt-note
        (Needs: Ice)/                ¦ stray-note
        (Needs: Ice)/message Hi      ¦ stray-note
        (Edge: wall)                 ¦ stray-note
        (Idea: make it longer)/      ¦
        (Title: Lane/Par: 1)         ¦ stray-note
        (my first/Needs: Wall)       ¦ stray-note
        (/Par: 2/)                   ¦
        """)
    void commentsAboveALevelAreItsNotes(String comment, String finding) {
        String level = comment.contains("ice, Crate") ? DRY : LANE;

        assertThat(rules(solve(game(comment.replace('/', '\n') + "\n" + level))
                        .results()
                        .get(0)))
                .isEqualTo(finding == null ? List.of() : List.of(finding));
    }

    @Test
    void aLevelThatCanSkipWhatItNeedsShowsHow() {
        Invocation ran = solve(game("(Needs: Ice)\n" + LANE, "(Needs: Ice)\n" + DRY));

        assertThat(ran.results()).map(OwnRulesTest::rules).containsExactly(List.of(), List.of("skippable"));
        assertThat(ran.out()).contains("\"solution\":\"rr\"}");
        assertThat(ran.exitCode()).isEqualTo(ExitCode.FAILED);
    }

    @Test
    void aStoredSolutionSettlesAnUnknownLevelButNotWhatItNeeds() {
        Snapshot unknown = solve(game(HALL), "--effort", 1).results().get(0);
        String stored = "(Solution: "
                + solve(game(HALL), "--effort", 5_000_000, "--optimize", "none")
                        .results()
                        .get(0)
                        .solution() + ")\n";

        List<Snapshot> results = solve(game(stored + HALL, "(Needs: Crate)\n" + stored + HALL), "--effort", 1)
                .results();

        assertThat(rules(unknown)).containsExactly("budget-spent");
        assertThat(results).extracting(Snapshot::verdict).containsOnly(Verdict.SOLVED);
        assertThat(results)
                .map(OwnRulesTest::rules)
                .containsExactly(List.of(), List.of("unverified-needs", "duplicate"));
    }

    @Test
    void levelsThatAreWonOrLostAsTheyStartAreNamed() {
        Invocation ran =
                solve(game("#####\n#P.@#\n#####\n", "#####\n#P.O#\n#####\n", "#######\n#P*O#O#\n#..*###\n#######\n"));

        assertThat(ran.results())
                .map(OwnRulesTest::rules)
                .containsExactly(List.of("already-solved"), List.of("cannot-win"), List.of("cannot-win"));
        assertThat(ran.out().lines().toList().get(2)).contains("\"cells\":[[");
    }

    @Test
    void sokobansRulesGiveSokobanLevelsThatKeepTheirObjects() {
        String text = Rink.withRules(Rink.PUSH, LANE, "(Win: exit)\nP*O*\n", "#P*OP#\n", "(Needs: Ice)\n" + DRY);

        List<Level> levels = Levelproof.defaults().parse(text);

        assertThat(levels)
                .extracting(Level::game)
                .containsExactly(Game.SOKOBAN, Game.SOKOBAN, Game.PUZZLESCRIPT, Game.PUZZLESCRIPT);
        assertThat(levels.get(0).rows()).containsExactly("#########", "#@ $  . #", "#########");
        assertThat(levels.get(0).objects().at(1, 4)).isEqualTo("background ice");
        assertThat(levels.get(1).notes("Win")).extracting(Note::value).containsExactly("goals");
        assertThat(solve(text).results()).extracting(Snapshot::verdict).containsOnly(Verdict.SOLVED);
    }

    @Test
    void aWinThatIsStatedBothWaysIsStillSokobans() {
        String text = Rink.withRules(Rink.PUSH, LANE, "P*O*\n")
                .replace("all Target on Crate", "all Target on Crate\nall Crate on Target");

        assertThat(solve(text).results())
                .extracting(Snapshot::game, Snapshot::verdict)
                .containsExactly(tuple(Game.SOKOBAN, Verdict.SOLVED), tuple(Game.PUZZLESCRIPT, Verdict.DEAD_START));
    }

    @Test
    void aSokobanLevelThatStartsAsWonStillTakesAMove() {
        String text = "require_player_movement\n" + Rink.withRules(Rink.PUSH, "@P.*\n", "@P#\n");

        assertThat(solve(text).results())
                .extracting(Snapshot::verdict, Snapshot::solution)
                .containsExactly(tuple(Verdict.SOLVED, "r"), tuple(Verdict.UNSOLVABLE, null));
    }

    @ParameterizedTest
    @CsvSource({"xrr, false", "lurdr, false", "action right up right, false", "xr, true", "rzr, true"})
    void aSolutionUnderSokobansRulesMayHaveKeysThatDoNothing(String moves, boolean stale) {
        String text = Rink.withRules(Rink.PUSH, "(Solution: " + moves + ")\nP*.O\n");

        assertThat(rules(solve(text).results().get(0))).isEqualTo(stale ? List.of("stale-solution") : List.of());
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        [ > Player | Crate ] -> [ > Player | > Crate ] ]  ; DEAD_START ; ignored-rule
        [ > Player | Crate ] ] -> [ > Player | > Crate ]  ; DEAD_START ; ignored-rule
        [ > Player | Crate ] -> > Player | > Crate ]      ; DEAD_START ; ignored-rule
        [ > Player | Crate ] [ -> [ > Player | > Crate ]  ; DEAD_START ; ignored-rule
        [ > Player | Crate ] [ -> [ Wall ] win            ; INVALID    ; bad-rules
        > Player | Crate ] -> [ > Player | > Crate ]      ; INVALID    ; bad-rules
        [ -> Player | Crate ] -> [ Player | > Crate ]     ; INVALID    ; bad-rules
        [ [ > Player | Crate ] -> [ > Player | > Crate ]  ; SOLVED     ;
        """)
    void aRuleWithABracketTooManyIsPlayedAsPuzzleScriptPlaysIt(String rule, Verdict verdict, String finding) {
        String text = Rink.withRules(rule + "\n", DRY);

        Snapshot level = solve(text).results().get(0);

        assertThat(level.verdict()).isEqualTo(verdict);
        assertThat(level.findings())
                .filteredOn(found -> found.line() == lineOf(text, rule))
                .extracting(Finding::rule)
                .isEqualTo(finding == null ? List.of() : List.of(finding));
    }

    @Test
    void anExpectedVerdictDoesNotExcuseASkippedIdea() {
        assertThat(solve(game("(Expect: SOLVED)\n(Needs: Ice)\n" + DRY)).exitCode())
                .isEqualTo(ExitCode.FAILED);
        assertThat(solve(game("(Expect: UNKNOWN)\n(Needs: Ice)\n" + HALL), "--effort", 1)
                        .exitCode())
                .isZero();
    }

    @Test
    void headingsMayHaveComments() {
        String text = game(LANE).replaceAll("(?m)^[A-Z]{5,}$", "$0 (a part)");

        assertThat(solve(text).results()).extracting(Snapshot::solution).containsExactly("rr");
    }

    @Test
    void aGameInLowerCaseIsKnownThoughItsObjectsAreLong() {
        String text = game(LANE).toLowerCase(Locale.ROOT).replace("legend", "(a remark)\n".repeat(8_000) + "legend");

        assertThat(solve(text).results()).extracting(Snapshot::solution).containsExactly("rr");
    }

    @Test
    void anExportedPageIsNotTakenForSokoban() {
        String page = "<!doctype html>\n<style>.tab-affordance {}</style><canvas id=\"gameCanvas\"></canvas>\n"
                + "<script>const sourceCode=\"LEVELS\\n#####\\n#@$.#\\n#####\\n\"</script>\n";

        Invocation ran = solve(page);

        assertThat(ran.results()).map(OwnRulesTest::rules).containsExactly(List.of("unreadable-file"));
        assertThat(ran.out()).contains("give its source");
    }

    @Test
    void theBackgroundMayShareItsLayerUnderAnotherName() {
        String text = Rink.withRules(Rink.PUSH + "[ > Player | Ice ] -> cancel\n", "P*.O\n", "P~*O\n")
                .replace("Background .", "Floor .")
                .replace("LEGEND", "LEGEND\nBackground = Floor");

        assertThat(solve(text.replace("Background\nIce", "Floor, Ice")).results())
                .extracting(Snapshot::verdict)
                .containsExactly(Verdict.SOLVED, Verdict.UNSOLVABLE);
        assertThat(solve(text.replace("Background\nIce", "Background, Ice")).results())
                .extracting(Snapshot::verdict)
                .containsOnly(Verdict.INVALID);
    }

    @Test
    void aSearchThatRanOutOfMemoryLeavesANeedOpen() {
        Level level = Levelproof.defaults()
                .parse(game("(Needs: Ice)\n(Solution: rr)\n" + LANE))
                .get(0);

        assertThat(Judge.review(level, Outcome.of(Verdict.UNKNOWN, List.of()), Budget.ofEffort(0), false, 0)
                        .findings())
                .extracting(Finding::rule)
                .containsExactly("unverified-needs");
    }

    @Test
    void theManualShowsWhatItsExamplePrints() throws IOException {
        String printed = Invocation.of("solve", "docs/example/rink.txt").out().replaceAll(" \\([\\d.]+m?s\\)", "");

        assertThat(Files.readString(Path.of("docs/puzzlescript.md"))).contains("rink.txt\n" + printed + "```");
    }

    @Test
    void aCommentThatIsNeverClosedIsReported() {
        assertThat(solve(game(LANE, "(later\n" + DRY)).results())
                .map(OwnRulesTest::rules)
                .containsExactly(List.of("open-comment"));
    }

    @Test
    void aBoardWithoutRulesIsInvalid() {
        assertThat(solve("#####\n#@$.#\n#####\n", "--game", "puzzlescript").results())
                .map(OwnRulesTest::rules)
                .containsExactly(List.of("bad-rules"));
    }
}
