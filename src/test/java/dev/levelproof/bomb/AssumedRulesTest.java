package dev.levelproof.bomb;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.api.Levelproof;
import dev.levelproof.judge.engine.Engines;
import dev.levelproof.judge.engine.Fingerprint;
import dev.levelproof.level.Cell;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Result;
import dev.levelproof.level.Verdict;
import dev.levelproof.pack.PackFormat;
import dev.levelproof.pack.PackWriter;
import dev.levelproof.report.JsonlWriter;
import dev.levelproof.report.Style;
import dev.levelproof.report.Text;
import dev.levelproof.report.TextWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Which rules a map is played with, from the file to the result. */
class AssumedRulesTest {
    private static final Levelproof LEVELPROOF = Levelproof.defaults().withEffort(100_000);
    private static final BombEngine ENGINE = new BombEngine();

    private static final String BOXED_IN = """
            1 4 7
            #######
            #p*  1#
            #*# #f#
            #######
            """;

    private static final String SEALED_ITEM = """
            2 4 8
            ########
            #p  1#b#
            # #f####
            ########
            """;

    @Test
    void aNumberedMapWhoseStartIsBoxedInIsLost() {
        Result result = LEVELPROOF.judge(only(LEVELPROOF, BOXED_IN));

        assertThat(result.verdict()).isEqualTo(Verdict.DEAD_START);
        assertThat(result.findings()).extracting(Finding::rule).containsExactly("no-useful-bomb");
    }

    @Test
    void aNoteBelowTheMapWinsOverAnOptionAndThatOverTheForm() {
        Levelproof configured = LEVELPROOF.withNote("Range: 3");

        assertThat(Text.assumedRules(only(configured, BOXED_IN))).startsWith("Range: 3, Retreat: yes");
        Level noted = only(configured, BOXED_IN + "range: 2\nRetreat: no\n");
        assertThat(Text.assumedRules(noted)).startsWith("Range: 2, Retreat: no");
        assertThat(configured.judge(noted).verdict()).isEqualTo(Verdict.SOLVED);
    }

    @Test
    void aLegendChangesNoRuleAndItsLettersHideNoItem() {
        Level level = only(LEVELPROOF.withLegend("b=brick"), SEALED_ITEM);

        assertThat(Text.assumedRules(level)).startsWith("Range: 1, Retreat: yes");
        assertThat(Items.of(level)).containsExactly(new Cell(2, 3));
    }

    @Test
    void aNumberedMapKeepsItsFingerprintButNotItsPlaceInTheCache() {
        Level level = only(LEVELPROOF, SEALED_ITEM);
        Level byTheBook = level.withNotes(List.of());

        // As release 0.2.0 gives it.
        assertThat(Fingerprint.of(level)).isEqualTo("a8afbb70f0195c43");
        assertThat(ENGINE.content(level)).isNotEqualTo(ENGINE.content(byTheBook));
        assertThat(ENGINE.content(only(LEVELPROOF, SEALED_ITEM.replace('b', '*'))))
                .isNotEqualTo(ENGINE.content(level));
    }

    @ParameterizedTest
    @EnumSource(PackFormat.class)
    void anExportedMapKeepsItsRulesAndItems(PackFormat format) throws IOException {
        List<Level> levels = LEVELPROOF.parse(BOXED_IN + "\n" + SEALED_ITEM);
        StringWriter text = new StringWriter();
        try (PackWriter writer = format.open(text, Engines.notations())) {
            for (Level level : levels) {
                writer.write(level);
            }
        }

        assertThat(LEVELPROOF.parse(text.toString()).stream().map(ENGINE::content))
                .hasSize(2)
                .isEqualTo(levels.stream().map(ENGINE::content).toList());
    }

    @Test
    void aPlanBelowANumberedMapIsReplayed() {
        assertThat(LEVELPROOF
                        .judge(only(LEVELPROOF, SEALED_ITEM + "Plan: (1,1)\n"))
                        .findings())
                .extracting(Finding::rule)
                .containsExactlyInAnyOrder("stale-solution", "unreachable-item");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            @G                           | Range: unlimited, Retreat: no, Kills: all, Bombs: unlimited
            @GG/Kills: 1/Bombs: 2/range: 03/Retreat: ON | Range: 3, Retreat: yes, Kills: 1, Bombs: 2
            @B@/Mode: arena              | Mode: arena, Range: unlimited, Retreat: yes, Bombs: unlimited
            @G/Range: far                | ''
            """)
    void theRulesAreNamedWithTheirDefaults(String map, String rules) {
        assertThat(Text.assumedRules(level(map))).isEqualTo(rules);
    }

    @Test
    void theTextSaysTheRulesBelowTheVerdict() throws IOException {
        StringWriter text = new StringWriter();
        new TextWriter(text, Style.PLAIN, TextWriter.Show.ALL).write(LEVELPROOF.judge(level("@G/Range: 2")));

        assertThat(text.toString()).containsPattern("SOLVED.*\n +played with Range: 2, Retreat: no, Kills: all");
    }

    @Test
    void jsonLinesHaveTheRules() {
        StringWriter line = new StringWriter();
        new JsonlWriter(line).write(LEVELPROOF.judge(only(LEVELPROOF, BOXED_IN)));

        assertThat(line.toString())
                .contains("\"rules\":{\"Range\":\"1\",\"Retreat\":\"yes\",\"Kills\":\"all\",\"Bombs\":\"unlimited\"}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            @G#B/Items: (0,3)                | the item at (0,3) can never be reached
            @GBB/Items: (0,2) (0,3)/Bombs: 1 | the item at (0,3) cannot be reached with 1 bomb
            @GB/Items: (1,2) | the item at (1,2) can never be reached; name cells of the map, counted from zero
            @GBB/Items: (0,2) (0,3)          | ''
            @G#B/Items: 0, 3                 | ''
            """)
    void anItemOutOfReachIsNamedAndChangesNoVerdict(String map, String message) {
        Result result = LEVELPROOF.judge(level(map));

        assertThat(result.verdict()).isEqualTo(Verdict.SOLVED);
        assertThat(String.join(
                        "", result.findings().stream().map(Finding::message).toList()))
                .isEqualTo(message);
    }

    private static Level only(Levelproof levelproof, String text) {
        List<Level> levels = levelproof.parse(text);
        assertThat(levels).hasSize(1);
        return levels.get(0);
    }

    private static Level level(String lines) {
        return Maps.of(lines.replace('/', '\n'));
    }
}
