package dev.levelproof.api;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.levelproof.level.FailOn;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Result;
import dev.levelproof.level.Severity;
import dev.levelproof.level.Verdict;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class LevelproofTest {
    private static final Levelproof DEFAULTS = Levelproof.defaults();
    private static final String EASY = "#####\n#@$.#\n#####\n";
    private static final String CORNER = "######\n#$ @.#\n######\n";
    private static final String NEEDS_SEARCH = """
               ####
            ####  ####
            # .*     #
            # #..$ $##
            #  $#$#  #
            ###  .   #
              ####@ ##
                 ####
            """;

    @Test
    void aLevelPassesIfItIsWhatItsNoteExpects() {
        assertThat(passes(DEFAULTS, EASY)).isTrue();
        assertThat(passes(DEFAULTS, CORNER)).isFalse();
        assertThat(passes(DEFAULTS, CORNER + "Expect: DEAD_START\n")).isTrue();
        assertThat(passes(DEFAULTS, EASY + "Expect: DEAD_START\n")).isFalse();
    }

    @Test
    void anUnknownLevelFailsUnlessThatIsAllowed() {
        Levelproof hasty = DEFAULTS.withEffort(1);

        assertThat(judge(hasty, NEEDS_SEARCH).verdict()).isEqualTo(Verdict.UNKNOWN);
        assertThat(passes(hasty, NEEDS_SEARCH)).isFalse();

        Levelproof lenient = hasty.withSeverity("budget-spent", Severity.WARNING);
        assertThat(passes(lenient, NEEDS_SEARCH)).isTrue();
        assertThat(passes(lenient.withDenyUnknown(true), NEEDS_SEARCH)).isFalse();
        assertThat(passes(lenient.withFailOn(FailOn.WARNING), NEEDS_SEARCH)).isFalse();
        assertThatIllegalArgumentException().isThrownBy(() -> hasty.withSeverity("budget", Severity.NOTE));
    }

    @Test
    void theTimeLimitReachesTheSearch() {
        assertThat(judge(DEFAULTS.withTimeLimit(Duration.ofNanos(1)), NEEDS_SEARCH)
                        .verdict())
                .isEqualTo(Verdict.UNKNOWN);
        assertThat(judge(DEFAULTS.withTimeLimit(ChronoUnit.FOREVER.getDuration()), NEEDS_SEARCH)
                        .verdict())
                .isEqualTo(Verdict.SOLVED);
    }

    @Test
    void onlyLevelsJudgedTogetherAreCompared() {
        List<Level> twins = DEFAULTS.parse(EASY + "\n" + EASY);

        assertThat(DEFAULTS.judge(twins.get(1)).findings()).isEmpty();
        assertThat(DEFAULTS.judgeAll(twins).get(1).findings())
                .extracting(Finding::rule)
                .containsExactly("duplicate");
    }

    @Test
    void readingTakesAGameALegendAndAnEncoding() {
        Charset cyrillic = Charset.forName("KOI8-R");
        byte[] titled = (EASY + "Title: Ящик\n").getBytes(cyrillic);

        assertThat(DEFAULTS.withGame(Game.BOMB).parse("#####\n#@.G#\n#####\n"))
                .extracting(Level::game)
                .containsExactly(Game.BOMB);
        assertThat(judge(DEFAULTS.withLegend("X=wall,o=box"), "XXXXX\nX@o.X\nXXXXX\n")
                        .verdict())
                .isEqualTo(Verdict.SOLVED);
        assertThat(DEFAULTS.withEncoding(cyrillic).read(new ByteArrayInputStream(titled)))
                .extracting(Level::title)
                .containsExactly("Ящик");
        assertThat(DEFAULTS.withEncoding(UTF_16LE).parse(EASY + "Title: Ящик\n"))
                .extracting(Level::title)
                .containsExactly("Ящик");
    }

    @Test
    void aDescriptionNamesThePlaceTheVerdictAndTheFindings(@TempDir Path folder) throws IOException {
        Path pack = Files.writeString(folder.resolve("a.sok"), CORNER + "Title: Attic\n");

        assertThat(Levelproof.describe(DEFAULTS.judge(DEFAULTS.read(pack).get(0))))
                .contains("a.sok:1: level 1 \"Attic\" is DEAD_START\n", "\n  dead-square the box at (1,1) ", "[error]");
    }

    @Test
    void inputWithoutLevelsIsRefused(@TempDir Path folder) throws IOException {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> DEFAULTS.read(folder.resolve("gone.sok")))
                .withMessageContaining("gone.sok");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> DEFAULTS.stream(folder))
                .withMessageStartingWith("no level found in ");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> DEFAULTS.parse("only words"))
                .withMessageStartingWith("no level found;");
        try (FileSystem zip = FileSystems.newFileSystem(folder.resolve("a.zip"), Map.of("create", "true"))) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> DEFAULTS.read(zip.getPath("input-levels")))
                    .withMessageContaining("InputStream");
        }
    }

    @Test
    void aGivenNoteChangesHowALevelIsJudged() {
        String spareGoal = "######\n#@$..#\n######\n";

        assertThat(judge(DEFAULTS, spareGoal).verdict()).isEqualTo(Verdict.INVALID);
        assertThat(judge(DEFAULTS.withNote("Win: boxes"), spareGoal).verdict()).isEqualTo(Verdict.SOLVED);
    }

    @Test
    void badSettingsAreRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> DEFAULTS.withEffort(0));
        assertThatIllegalArgumentException().isThrownBy(() -> DEFAULTS.withTimeLimit(Duration.ZERO));
        assertThatIllegalArgumentException().isThrownBy(() -> DEFAULTS.withLegend("X=lava"));
    }

    @Test
    void anInterruptedThreadGetsNoVerdict() {
        Level level = DEFAULTS.parse(NEEDS_SEARCH).get(0);
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> DEFAULTS.judge(level)).isInstanceOf(CancellationException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    private static Result judge(Levelproof levelproof, String pack) {
        return levelproof.judge(levelproof.parse(pack).get(0));
    }

    private static boolean passes(Levelproof levelproof, String pack) {
        return levelproof.passes(judge(levelproof, pack));
    }
}
