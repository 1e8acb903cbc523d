package dev.levelproof.cli;

import static dev.levelproof.cli.Invocation.save;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.levelproof.api.Levelproof;
import dev.levelproof.level.Game;
import dev.levelproof.level.Verdict;
import dev.levelproof.pack.mechanics.ShippedMechanics;
import dev.levelproof.report.diff.Snapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MechanicsTest {
    static final String ICE = ShippedMechanics.text("ice").orElseThrow();
    static final String SURE_FOOTED = ICE.replace("[ > Player | Ice no Solid ] -> [ | > Player Ice ]", "");

    /** It can be won only by a player who does not slide. */
    static final String TURN = "Turn\n\n#######\n#@~~~ #\n###$###\n###.###\n#######\n";

    @TempDir
    Path folder;

    @Test
    void thePageLeadsFromIceToAChangedRule() throws IOException {
        List<String> blocks = Pattern.compile("(?s)```\\w+\n(.*?)```")
                .matcher(Files.readString(Path.of("docs/mechanics.md")))
                .results()
                .map(block -> block.group(1))
                .toList();
        save(folder.resolve("rink.sok"), blocks.get(0));

        assertPrints(blocks.get(1));
        assertThat(blocks.get(2)).isEqualTo("$ ./levelproof mechanics ice > rules.txt\n");
        save(
                folder.resolve("rules.txt"),
                Invocation.of("mechanics", "ice").out().replace(blocks.get(3), ""));
        assertPrints(blocks.get(4));
        assertPrints(blocks.get(6));

        save(folder.resolve("levels/a.sok"), TURN);
        save(folder.resolve("levels/caves/b.sok"), "#######\n#@T#T$.\n#######\n");
        save(folder.resolve("levels/classic/c.sok"), Invocation.corridor(1));
        Path config = save(folder.resolve("levelproof.toml"), blocks.get(5));
        assertThat(Invocation.of("solve", folder.resolve("levels"), "--config", config, "--format", "jsonl")
                        .results())
                .allMatch(result -> result.verdict() == Verdict.SOLVED)
                .map(Snapshot::game)
                .containsExactly(Game.PUZZLESCRIPT, Game.PUZZLESCRIPT, Game.SOKOBAN);
    }

    private void assertPrints(String session) {
        String command = session.lines().findFirst().orElseThrow();
        Object[] args = Stream.of(command.split(" "))
                .skip(2)
                .map(word -> word.contains(".") ? folder.resolve(word) : word)
                .toArray();
        assertThat(untimed(command + "\n" + Invocation.of(args).out().replace(folder + "/", "")))
                .isEqualTo(untimed(session));
    }

    private static String untimed(String text) {
        return text.replaceAll(" \\([0-9.]+s\\)", "");
    }

    @Test
    void diffPlaysTheOldSideByItsOwnRules() {
        save(folder.resolve("old/rules.txt"), SURE_FOOTED);
        Path rules = save(folder.resolve("new/rules.txt"), ICE);
        Path older = save(folder.resolve("old/levels/a.sok"), TURN);
        Path newer = save(folder.resolve("new/levels/a.sok"), TURN);

        for (int up = 0; up < 3; up++) {
            Invocation diff = Invocation.of("diff", older, newer, "--mechanics", rules);
            assertThat(diff.exitCode()).as(diff.toString()).isEqualTo(1);
            assertThat(diff.out()).contains("Turn", "UNSOLVABLE");
            assertThat(diff.err()).contains("old/rules.txt");
            older = older.getParent();
            newer = newer.getParent();
        }
    }

    @Test
    void diffSaysSoIfTheOldSideHasNoRules() {
        Path rules = save(folder.resolve("new/rules.txt"), ICE);
        Path older = save(folder.resolve("old/a.sok"), TURN);

        Invocation diff = Invocation.of("diff", older, save(folder.resolve("new/a.sok"), TURN), "--mechanics", rules);

        assertThat(diff.exitCode()).isZero();
        assertThat(diff.err()).contains("Both sides are played by", "as there is no");
    }

    @Test
    void validateJudgesAgainWhenTheRulesChange() {
        Path pack = save(folder.resolve("a.sok"), TURN);
        Path rules = save(folder.resolve("rules.txt"), SURE_FOOTED);
        Object[] validate = {"validate", pack, "--mechanics", rules, "--out", folder.resolve("report")};

        assertThat(Invocation.of(validate).exitCode()).isZero();
        save(rules, ICE);
        assertThat(Invocation.of(validate).exitCode()).isEqualTo(1);
    }

    @Test
    void noOutputReplacesTheRules() {
        Path pack = save(folder.resolve("a.sok"), TURN);
        Path rules = save(folder.resolve("rules.txt"), ICE);

        for (Invocation run : List.of(
                Invocation.of("solve", pack, "--mechanics", rules, "--write-baseline", rules),
                Invocation.of("export", pack, "--mechanics", rules, "--output", rules))) {
            assertThat(run.exitCode()).isEqualTo(2);
            assertThat(run.err()).contains("it holds the rules");
        }
        assertThat(rules).hasContent(ICE);
    }

    @Test
    void fixStoresSolutionsThatAreReadBack() {
        Path pack = save(folder.resolve("a.sok"), "Out\n\n#####\n#$+ #\n#####\nPar: 9\n");

        assertThat(Invocation.of("fix", pack, "--mechanics", "pulls").exitCode())
                .isZero();

        assertThat(pack)
                .content()
                .startsWith("Out\n\n#####\n#$+ #\n#####\nPar: 2\n")
                .contains("xr");
        assertThat(Invocation.of("fix", pack, "--mechanics", "pulls", "--check").exitCode())
                .isZero();
        assertThat(Invocation.of("solve", pack, "--mechanics", "chains").out()).contains("stale-solution");
    }

    @Test
    void duplicatesAreFoundAcrossFormsAndExportRefuses() {
        save(folder.resolve("a.sok"), "#####\n#@%!#\n#####\n");
        save(folder.resolve("b.csv"), "1,1,1,1,1\n1,2,3,4,1\n1,1,1,1,1\n");
        String legend = "1=Wall,2=Player,3=Box+Ice,4=Ice+Goal";

        assertThat(Invocation.of("duplicates", folder, "--mechanics", "ice", "--legend", legend)
                        .out())
                .contains("b.csv:1: duplicate");
        Invocation export = Invocation.of("export", folder.resolve("a.sok"), "--mechanics", "ice");
        assertThat(export.exitCode()).isEqualTo(1);
        assertThat(export.err()).contains("Exported 0 of 1 level", "rules");
    }

    @Test
    void mistakesInTheSettingsAreNamed() {
        Path pack = save(folder.resolve("a.sok"), TURN);
        Path broken = save(folder.resolve("rules.txt"), ICE.replace("> Box Ice", "> Crate Ice"));
        long line = ICE.substring(0, ICE.indexOf("> Box Ice")).lines().count();
        Path config =
                save(folder.resolve("a.toml"), "mechanics = 'ice'\n[[packs]]\npaths = 'a.sok'\nfields = { Ise = 'x' }");

        assertUsageError("rules.txt:" + line + ": ", "solve", pack, "--mechanics", broken);
        assertUsageError("chains, colours, ice", "solve", pack, "--mechanics", "frost");
        assertUsageError("it is a folder", "solve", pack, "--mechanics", folder);
        assertUsageError("Player, Box, Goal, Ice", "solve", pack, "--mechanics", "ice", "--legend", "X=Lava");
        assertUsageError("--game and --mechanics", "solve", pack, "--mechanics", "ice", "--game", "bomb");
        assertUsageError(
                "a.toml:4: unknown key of fields 'Ise'; did you mean 'Ice'?", "solve", pack, "--config", config);
        assertUsageError("did you mean 'colours'?", "mechanics", "colors");
    }

    private static void assertUsageError(String words, Object... args) {
        Invocation run = Invocation.of(args);
        assertThat(run.err()).contains(words);
        assertThat(run.exitCode()).isEqualTo(2);
    }

    @Test
    void aLegendThatSuitsOtherMechanicsFailsThePack() {
        Path config = save(
                folder.resolve("a.toml"),
                "mechanics = 'ice'\nlegend = '$=Box+Ice'\n[[packs]]\npaths = 'a.sok'\nmechanics = 'keys'");
        Path pack = save(folder.resolve("a.sok"), Invocation.corridor(1));

        assertThat(Invocation.of("solve", pack, "--config", config).out())
                .contains("INVALID", "the legend does not suit this pack");
    }

    @Test
    void theApiTakesANameOrAFile() {
        Levelproof sliding = Levelproof.defaults().withMechanics("ice").withLegend("o=Box");
        Levelproof walking = sliding.withMechanics(save(folder.resolve("rules.txt"), SURE_FOOTED));
        String level = TURN.replace('$', 'o');

        assertThat(sliding.judge(sliding.parse(level).get(0)).verdict().isLost())
                .isTrue();
        assertThat(walking.judge(walking.parse(level).get(0)).verdict()).isEqualTo(Verdict.SOLVED);
        assertThatIllegalArgumentException().isThrownBy(() -> sliding.withMechanics(folder.resolve("none.txt")));
    }

    @Test
    void theSampleGameKeepsItsOwnRulesAndIsClean() {
        Invocation run = Invocation.of("solve", "input-levels/sheepdog.txt", "--mechanics", "ice", "--format", "jsonl");

        assertThat(run.err()).contains("played by its own rules");
        assertThat(run.results()).hasSize(8).allSatisfy(result -> {
            assertThat(result.optimal()).isEqualTo("moves");
            assertThat(result.findings()).isEmpty();
        });
        assertThat(run.results())
                .map(result -> result.difficulty().doubleValue())
                .isSorted();
    }
}
