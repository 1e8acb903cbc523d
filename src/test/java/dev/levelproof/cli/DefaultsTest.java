package dev.levelproof.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** With no flag and no configuration, what is broken or unchecked fails, and the documented ways accept it. */
class DefaultsTest extends StoreFixture {
    private static final String HARD = SolveCommandTest.NEEDS_A_SEARCH;
    private static final String WON = "#####\n#@ *#\n#####\n";

    @Test
    void anUnknownLevelFailsAndSaysHowToSettleOrAcceptIt() {
        Invocation ran = Invocation.of("solve", pack("a.sok", HARD), "--effort", 1);

        assertThat(ran.exitCode()).isEqualTo(ExitCode.FAILED);
        assertThat(ran.out()).contains("raise --effort", "store a solution", "\"Expect: UNKNOWN\"");
        assertThat(Invocation.of("solve", pack("a.sok", HARD), "--effort", 1, "--deny-unknown")
                        .out())
                .doesNotContain("Expect");
    }

    @Test
    void anUnknownLevelPassesOnlyOnPurpose() {
        Path lenient = pack("levelproof.toml", "[rules]\nbudget-spent = 'warning'\n");
        Path noted = pack("noted.sok", HARD + "Expect: UNKNOWN\n");

        assertThat(exit(pack("a.sok", HARD), "--config", lenient)).isZero();
        assertThat(exit(noted, "--config", lenient)).isZero();
        assertThat(exit(pack("b.sok", HARD + "Expect: SOLVED\n"), "--fail-on", "error"))
                .isEqualTo(ExitCode.FAILED);
    }

    @Test
    void aLevelThatStartsWonFailsUnlessItIsMeantTo() {
        assertThat(Invocation.of("solve", pack("a.sok", WON)).exitCode()).isEqualTo(ExitCode.FAILED);
        assertThat(Invocation.of("solve", pack("a.sok", WON + "Expect: SOLVED\n"))
                        .exitCode())
                .isZero();
    }

    @Test
    void aBaselineThatAcceptsAGenerousParDoesNotAcceptAnImpossibleOne() {
        Path baseline = folder.resolve("accepted");
        Invocation.of("solve", pack("a.sok", EASY + "Par: 6 moves\n"), "--write-baseline", baseline);

        Invocation ran = Invocation.of("solve", pack("a.sok", EASY + "Par: 1 move\n"), "--baseline", baseline);

        assertThat(ran.exitCode()).isEqualTo(ExitCode.FAILED);
        assertThat(ran.out()).contains("impossible-par");
    }

    @Test
    void aBaselineAcceptsOnlyTheImpossibleFigureThatItSaw() {
        Path baseline = folder.resolve("accepted");
        Path pack = pack("a.sok", EASY + "Par: 1\n");
        Invocation.of("solve", pack, "--write-baseline", baseline);
        assertThat(Invocation.of("solve", pack, "--baseline", baseline).exitCode())
                .isZero();

        pack("a.sok", EASY + "Par: 2\nLimit: 1\n");

        assertThat(Invocation.of("solve", pack, "--baseline", baseline).exitCode())
                .isEqualTo(ExitCode.FAILED);
    }

    @ParameterizedTest
    @CsvSource({"game, /levels", "game/levels, ''", "game/levels/a.sok, ''"})
    void aPackKeepsItsSettingsThroughALink(String target, String rest) throws IOException {
        pack("game/levels/a.sok", EASY);
        Path config = pack("game/levelproof.toml", "[[packs]]\npaths = ['levels']\nnotes = ['Limit: 1']\n");
        Path link = Files.createSymbolicLink(folder.resolve("link.sok"), folder.resolve(target));

        assertThat(Invocation.of("solve", link + rest, "--config", config).out())
                .contains("impossible-par");
    }

    @Test
    void aRunNamesTheLinesOfTheBaselineThatNoLongerApply() throws IOException {
        Path baseline = folder.resolve("accepted");
        Path kept = pack("levels/a.sok", EASY + "Par: 6 moves\n", SHORT + "Par: 6 moves\n");
        Path gone = pack("levels/b.sok", WON);
        Path other = pack("levels/c.sok", WON.replace("@ *", "@* "));
        Invocation.of("solve", kept.getParent(), "--write-baseline", baseline);
        assertThat(Invocation.of("solve", kept, "--baseline", baseline).err()).isEmpty();

        pack("levels/a.sok", EASY + "Par: 6 moves\n", SHORT);
        Files.delete(gone);
        Invocation ran = Invocation.of("solve", kept, "--baseline", baseline);

        assertThat(ran.exitCode()).isZero();
        assertThat(Files.readAllLines(baseline).get(3)).contains("b.sok");
        assertThat(ran.err()).containsPattern("accepted: 2 lines matched no finding \\([23], 4\\)");
        assertThat(Invocation.of("solve", other, kept, "--level", 1, "--baseline", baseline)
                        .err())
                .isEmpty();
    }

    @Test
    void anIdMayStandOnceInAPack() {
        Path twice = pack("a.sok", EASY + "Id: one\n", SHORT + "Id: one\nExpect: SOLVED\n");
        Path apart = pack("apart/a.sok", EASY + "Id: one\n", SHORT + "Id: two\n");
        pack("apart/b.sok", Invocation.corridor(3) + "Id: one\n", Invocation.corridor(4) + "Id: two\n");

        Invocation ran = Invocation.of("solve", twice, "--level", 2);

        assertThat(ran.exitCode()).isEqualTo(ExitCode.FAILED);
        assertThat(ran.out()).contains("a.sok:9: duplicate-id the Id \"one\" already belongs to level 1");
        assertThat(Invocation.of("solve", apart.getParent()).exitCode()).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "levels/world1, 0",
        "**/a.sok, 0",
        "drafts/*.sok, 0",
        "levels/more.zip/inner, 0",
        "**/zipped.sok, 0",
        "levels/world-1, 2",
        "levels/*.sok, 2",
        "levels/empty, 2",
        "levels/more.zip/outer, 2"
    })
    void aPatternMustMatchAFile(String pattern, int exitCode) throws IOException {
        Path level = pack("levels/world1/a.sok", EASY);
        pack("drafts/b.sok", SHORT);
        Files.createDirectories(folder.resolve("levels/empty"));
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("levels/more.zip")))) {
            zip.putNextEntry(new ZipEntry("inner/zipped.sok"));
            zip.write(SHORT.getBytes(UTF_8));
        }
        Path config = pack("levelproof.toml", "paths = ['levels']\n[[packs]]\npaths = ['" + pattern + "']\n");

        Invocation ran = Invocation.of("solve", "--config", config);

        assertThat(ran.exitCode()).as(ran.err()).isEqualTo(exitCode);
        assertThat(ran.err().contains("levelproof.toml:2: the pattern")).isEqualTo(exitCode != 0);
        assertThat(Invocation.of("solve", level, "--config", config).exitCode()).isZero();
    }

    private static int exit(Path pack, String flag, Object value) {
        return Invocation.of("solve", pack, "--effort", 1, flag, value).exitCode();
    }
}
