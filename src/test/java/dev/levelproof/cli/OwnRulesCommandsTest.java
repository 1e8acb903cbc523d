package dev.levelproof.cli;

import static dev.levelproof.cli.Rink.BRINK;
import static dev.levelproof.cli.Rink.DRY;
import static dev.levelproof.cli.Rink.LANE;
import static dev.levelproof.cli.Rink.PUSH;
import static dev.levelproof.cli.Rink.game;
import static dev.levelproof.cli.Rink.withRules;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands other than {@code solve}, on a PuzzleScript game. */
class OwnRulesCommandsTest extends StoreFixture {
    /** Not Sokoban's rules, but they play these levels alike. */
    private static final String THAWED = PUSH + "[ action Player Ice ] -> [ Player ]\n";

    private Path save(String name, String text) {
        return Invocation.save(folder.resolve(name), text);
    }

    @Test
    void theCacheOutlivesEveryEditButOneToTheRules() {
        Path file = save("game.txt", game(LANE, DRY));
        validate(file);

        save(
                "game.txt",
                "(A remark.)\n"
                        + game(BRINK, LANE, "(easy)\n" + DRY)
                                .replace("brown", "orange")
                                .replace("LEGEND\n", "LEGEND\nK = Crate and Ice\n"));
        assertThat(field(validate(file), "cached")).containsExactly("false", "true", "true");

        save("game.txt", withRules(THAWED, BRINK, LANE, DRY));
        Invocation thawed = validate(file);
        assertThat(field(thawed, "cached")).containsOnly("false");
        assertThat(field(thawed, "moves")).containsExactly("1", "4", "2");
        assertThat(run("diff", "run:2", "run:3").out()).contains("now needs 4 moves, was 2");
        assertThat(run("stats").err()).contains("3 levels is an estimate, not fitted");
        assertThat(run("report", "--run", 1).exitCode()).isZero();
    }

    @Test
    void shardsAreMergedWithTheirRules() {
        Path file = save("game.txt", game(LANE, BRINK, "(Solution: rr)\n" + DRY));
        List<Path> shards = List.of(folder.resolve("one"), folder.resolve("two"));
        validate(file, "--shard", "1/2", "--out", shards.get(0));
        validate(file, "--shard", "2/2", "--out", shards.get(1));

        Invocation merged = run("merge", shards.get(0), shards.get(1), "--format", "jsonl");

        assertThat(field(merged, "verdict")).containsExactly("SOLVED", "UNSOLVABLE", "SOLVED");
        assertThat(field(validate(file), "rulesHash")).isEqualTo(field(merged, "rulesHash"));
        assertThat(query("select distinct game, moves, pushes from results where level_index = 1"))
                .containsExactly("puzzlescript,2,");
    }

    @Test
    void aNeedThatWasLeftOpenIsSearchedAgainWithMoreEffort() {
        Path file = save("game.txt", game("(Needs: Ice)\n(Solution: rr)\n" + LANE));

        assertThat(validate(file, "--effort", 1).out()).contains("unverified-needs");
        assertThat(validate(file, "--effort", 100_000).out()).contains("\"findings\":[]");
    }

    @Test
    void aBaselineOutlivesAChangeToTheRules() {
        Path file = save("game.txt", game(BRINK));
        Path baseline = folder.resolve("baseline");
        Invocation.of("solve", file, "--write-baseline", baseline);

        save("game.txt", withRules(Rink.SLIDE + THAWED.replace("action", "up"), LANE, BRINK));

        assertThat(Invocation.of("solve", file, "--baseline", baseline).exitCode())
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void diffTellsWhichLevelsTheRulesBrokeOrMadeShorter(boolean fromResults) {
        Path old = save("old/game.txt", withRules(THAWED, LANE, DRY, BRINK));
        Path now = save("new/game.txt", game(LANE, DRY, BRINK));
        Path before = fromResults
                ? save(
                        "old.jsonl",
                        Invocation.of("solve", old, "--format", "jsonl").out())
                : old;

        Invocation diff = run("diff", before, now);

        assertThat(diff.out())
                .containsPattern("level 1 now needs 2 moves, was 4.*the rules changed")
                .contains("level 3 is now UNSOLVABLE, was SOLVED; the rules changed")
                .doesNotContain("level 2");
        assertThat(diff.exitCode()).isEqualTo(ExitCode.FAILED);
    }

    @Test
    void diffFollowsLevelsWhenSokobanGainsARule() {
        Path old = save("old/game.txt", withRules(PUSH, LANE, BRINK));

        assertThat(run("diff", old, save("new/game.txt", game(LANE, BRINK))).out())
                .contains("level 1 now needs 2 moves", "level 2 is now UNSOLVABLE, was SOLVED; the rules changed")
                .doesNotContain("is gone", "is new", "cells changed");
    }

    @Test
    void onlyLevelsOfTheSameRulesAreDuplicates() {
        save("games/a.txt", game(LANE, DRY));
        save("games/b.txt", game(LANE.replace('P', 'p')).replace("brown", "green"));
        save("games/c.txt", withRules(THAWED, LANE));

        assertThat(Invocation.of("duplicates", folder.resolve("games")).out())
                .contains("a.txt", "b.txt")
                .doesNotContain("c.txt");
    }

    @Test
    void exportRefusesLevelsWhoseRulesItWouldLose() {
        Path file = save("game.txt", game(LANE));

        Invocation export = Invocation.of("export", file);

        assertThat(export.exitCode()).isEqualTo(ExitCode.FAILED);
        assertThat(export.err()).contains("Exported 0 of 1 level", "their game's rules");
        assertThat(Invocation.of("export", file, "--output", file).exitCode()).isEqualTo(ExitCode.USAGE);
        assertThat(file).hasContent(game(LANE));
        assertThat(Invocation.of("export", save("plain.txt", withRules(PUSH, LANE)))
                        .out())
                .contains("#@ $  . #");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void fixWritesCommentsAboveTheLevelsAndNothingElse(String ending) throws IOException {
        String before = game(
                "message One (of three\n(A (short) remark) ( par : 5 moves )\n" + LANE.indent(2),
                "(Solution: lll\n  ll) (Solution: rr) (Solution: d)\n" + DRY + "message Last\n"
                        + LANE.replace("P.", ".P").strip());
        String after = game(
                "message One (of three\n(A (short) remark) ( par : 2 moves )\n  (Solution: rr)\n" + LANE.indent(2),
                "(Solution: rr) (Solution: rr) (Solution: rr)\n" + DRY + "message Last\n(Solution: r)\n"
                        + LANE.replace("P.", ".P").strip());
        Path file = save("game.txt", before.replace("\n", ending));

        Invocation fix = Invocation.of("fix", file);

        assertThat(Files.readString(file)).as(fix.err()).isEqualTo(after.replace("\n", ending));
        assertThat(Invocation.of("solve", file, "--fail-on", "warning").exitCode())
                .isZero();
        assertThat(Invocation.of("fix", file, "--check").exitCode()).isZero();
    }

    @Test
    void fixKeepsProseAndMendsSokobanGamesToo() throws IOException {
        String prose = "(Solution: push it home)\n" + DRY;
        Path file = save("game.txt", withRules(PUSH, prose, LANE));

        assertThat(Invocation.of("fix", file).err()).contains("holds more than moves");
        assertThat(Files.readString(file)).isEqualTo(withRules(PUSH, prose, "(Solution: rRRR)\n" + LANE));
    }
}
