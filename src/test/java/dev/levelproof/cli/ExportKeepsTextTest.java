package dev.levelproof.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What stands with a level is exported, or else named. */
class ExportKeepsTextTest {
    private static final String BOARD = "######\n#@ $.#\n######\n";
    private static final String PACK = "; 1\n'A subtitle'\n\n" + BOARD + "\n; 2\n\n" + BOARD
            + "Drawn on a train,\n; Par: 1\n\nOld name\n" + BOARD + "Title: New name\n";

    @TempDir
    Path folder;

    private Invocation export(String name, String text, String format) {
        return Invocation.of("export", Invocation.save(folder.resolve(name), text), "--format", format);
    }

    @ParameterizedTest
    @ValueSource(strings = {"sok", "xsb", "slc", "jsonl"})
    void looseLinesBecomeACommentThatLasts(String format) {
        Invocation first = export("in.xsb", PACK, format);
        Invocation again = export("out." + format, first.out(), "sok");
        assertThat(first.err() + again.err()).doesNotContain("warning");
        assertThat(again.out())
                .containsSubsequence("1\n", "Comment: 'A subtitle'", "2\n", "Drawn on a train,", "Par: 1", "New name")
                .containsOnlyOnce("Comment: Old name");
        assertThat(again.err()).as("the par stays turned off").contains("Exported 3 levels");
    }

    @Test
    void aLevelWithItsSolutionInAnotherFileKeepsItsComment() {
        Invocation.save(folder.resolve("one.sol"), "rR\n");
        assertThat(export("one.xsb", "; 1\n'A subtitle'\n\n" + BOARD, "sok").out())
                .contains("Comment: 'A subtitle'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"sok", "jsonl"})
    void aPrefaceAndSavedGamesAreNamed(String format) {
        Invocation ran = export("in.sok", "Made for\nmy niece.\n\n; 1\n" + BOARD + "\nSaved game\nrlrlrl\n", format);
        assertThat(ran.err()).contains("not exported: text that stands apart", "not exported: saved games");
        assertThat(ran.out()).doesNotContain("stands apart", "saved games");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ":: For Ann\n\n" + BOARD,
                BOARD + ":: For Ann\n",
                BOARD + "\nSolution\nrR ; by Ann\n",
                BOARD + "Solution: rR // by Ann\n",
                "######\n#@ $.# ; by Ann\n######\n"
            })
    void remarksAreNamed(String pack) {
        assertThat(export("in.sok", pack, "sok").err()).containsOnlyOnce("not exported: remarks");
    }

    @Test
    void theDescriptionAndCommentsOfAnSlcPackAreNamed() {
        String slc = "<SokobanLevels><Title>T</Title><Description>%s</Description><LevelCollection><Level Id='a'>%s"
                + "<L>#####</L><L>#@$.#</L><L>#####</L></Level></LevelCollection></SokobanLevels>";
        assertThat(export("in.slc", slc.formatted("For Ann", "<Music/><!-- tricky -->"), "slc")
                        .err())
                .contains("not exported: text that stands apart", "not exported: remarks", "'Music'");
        assertThat(export("in.slc", slc.formatted("<![CDATA[For Ann]]>", ""), "sok")
                        .err())
                .contains("not exported: text that stands apart");
        assertThat(export("in.slc", slc.formatted(" ", ""), "slc").err()).doesNotContain("warning");
    }

    @Test
    void theHeadingOfASolutionIsKeptOrNamed() {
        String pack = BOARD + "\nBest solution, by Ann\nrR\n";
        assertThat(export("in.sok", pack, "sok").err()).contains("not exported: the headings of solutions");
        assertThat(export("in.sok", pack, "jsonl").out()).contains("by Ann");
    }

    @Test
    void aHeadingIsNoCommentOfTheLevelAbove() {
        Invocation ran = export("in.sok", "One\n" + BOARD + "\nPart two\n\nTwo\n" + BOARD, "sok");
        assertThat(ran.out()).doesNotContain("Comment");
        assertThat(ran.err()).contains("not exported: text that stands apart");
    }

    @Test
    void aFieldThatTheFormatCannotHoldIsNamed() {
        String json = "[{\"board\":[\"#####\",\"#@$.#\",\"#####\"],\"music\":{\"loop\":[\"waltz\"]}}]";
        assertThat(export("in.json", json, "sok").err()).containsOnlyOnce("not exported: the field 'music'");
        assertThat(export("in.json", json, "jsonl").err()).doesNotContain("warning");

        String slc = "<SokobanLevels><LevelCollection><Level Id=\"a\"><Music/>"
                + "<L>#####</L><L>#@$.#</L><L>#####</L></Level></LevelCollection></SokobanLevels>";
        assertThat(export("in.slc", slc, "jsonl").err()).contains("not exported", "'Music'");
    }
}
