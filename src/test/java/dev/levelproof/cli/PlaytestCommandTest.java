package dev.levelproof.cli;

import static dev.levelproof.cli.StatisticsContract.level;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class PlaytestCommandTest {
    private Path folder;

    @BeforeAll
    void validate(@TempDir Path shared) {
        folder = shared;
        Invocation.of(
                "validate",
                Invocation.save(folder.resolve("a.sok"), level("Höhle, tief", 1, "Id: h1"), level("Start", 2)),
                Invocation.save(folder.resolve("b.sok"), level("Start", 3), level("It's late", 4, "Id: n1")),
                "--out",
                folder);
    }

    private Invocation load(String text, Charset charset) throws IOException {
        return Invocation.of(
                "playtest", Files.writeString(folder.resolve("p.csv"), text, charset), "--replace", "--out", folder);
    }

    private List<String> stored() {
        String sql = "select pack, level_index, plays, wins from playtests order by 1, 2";
        return Invocation.of("query", sql, "--format", "csv", "--out", folder)
                .out()
                .lines()
                .skip(1)
                .map(row -> row.substring(row.lastIndexOf('/') + 1))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "id,plays,wins\nh1,1200,30\n",
                "\uFEFFID;Plays;WINS\r\nH1;1.200;30,0\r\n;;\r\n",
                "sep=;\nPlaytest of March\n\n;Wins ; Level ID ;Plays\n;30; h1 ;1\u00A0200\n",
                "Title\tAttempts\tWins\tComment\rhöhle, tief\t1,200\t30.0\t\"too\nhard\"",
                "\"title\",plays,wins\n\"Höhle, tief\",\"1,000\",10\n\"Höhle, tief\",200,20\nStart,,\n",
                "id,title,plays,wins\nh1,Its old title,1200,30,,\n"
            })
    void aFileAsSpreadsheetsSaveItGivesTheSameResults(String text) throws IOException {
        Invocation ran = load(text, UTF_8);
        assertThat(ran.exitCode()).as(ran.err()).isZero();
        assertThat(stored()).containsExactly("a.sok,1,1200,30");
    }

    @Test
    void excelsUnicodeTextIsRead() throws IOException {
        load("title\tplays\twins\r\nIt’s late\t7\t3\r\n", StandardCharsets.UTF_16);
        assertThat(stored()).containsExactly("b.sok,2,7,3");
    }

    @Test
    void eachRowWithoutOneLevelIsNamed() throws IOException {
        Invocation ran =
                load("id,title,pack,plays,wins\n,Start,,5,1\n,Start,B,6,2\nx9,It's late,,7,3\n,,,8,4\n", UTF_8);
        assertThat(ran.exitCode()).isZero();
        assertThat(ran.err())
                .contains(
                        "p.csv:2: left out: 2 levels have the title 'Start'",
                        "p.csv:4: left out: no level of run 1 has the Id 'x9'",
                        "p.csv:5: left out: the row has neither id nor title",
                        "Stored 6 plays of 1 level of run 1; left out 3 rows");
        assertThat(stored()).containsExactly("b.sok,1,6,2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', quoteCharacter = '`', textBlock = """
            id,plays/h1,3                    > p.csv:1: no column is named wins
            id,plays,wins,Wins/h1,3,1,2      > p.csv:1: two columns are named wins
            id,plays,wins/h1,3,1//n1,3,4     > p.csv:4: 4 wins in 3 plays cannot be
            id,plays,wins/h1,3,75%           > p.csv:2: wins is '75%'
            id,plays,wins/h1,-3,1            > p.csv:2: plays is '-3'
            id,plays,wins/h1,3.5,1           > p.csv:2: plays is '3.5'
            id,plays,wins/h1,3               > p.csv:2: wins is empty
            id,plays,wins/h1,4.000,1         > p.csv:2: plays is '4.000', which may or may not be thousands
            id,plays,wins/h1,1,200,30        > p.csv:2: the row has more cells than the header
            id,plays,wins/h1,3,1/"n1,3,1     > p.csv:3: a quote is not closed
            id,plays,wins/                   > p.csv has no row with plays
            """)
    void aFileThatCannotBeUnderstoodIsRefused(String lines, String message) throws IOException {
        Invocation ran = load(lines.replace('/', '\n'), UTF_8);
        assertThat(ran.exitCode()).isEqualTo(ExitCode.USAGE);
        assertThat(ran.err()).contains(message);
    }

    @Test
    void aRefusedFileChangesNothing() throws IOException {
        load("id,plays,wins\nn1,2,1\n", UTF_8);
        load("id,plays,wins\nn1,9,1\nh1,many,1\n", UTF_8);
        assertThat(load("id,plays,wins\nx,3,1\n", UTF_8).err()).contains("matches a level of run 1");
        assertThat(stored()).containsExactly("b.sok,2,2,1");
    }
}
