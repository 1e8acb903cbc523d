package dev.levelproof.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReadOnlyQueryTest {
    private static final Path MANUAL = Path.of("docs/database.md");

    @TempDir
    static Path folder;

    @BeforeAll
    static void storeTwoRuns() {
        Samples.withDatabase(folder, database -> {
            Samples.record(database, List.of(Samples.solved("p", 1, 10), Samples.solved("p", 2, 20)));
            Samples.record(database, List.of(Samples.solved("p", 1, 45.5), Samples.lost("p", 2)));
        });
    }

    @Test
    void theViewsHoldTheLatestRun() {
        assertThat(query("select title, pushes as \"Pushes\", moves, optimal, difficulty, band "
                        + "from results order by ordinal"))
                .containsExactly(
                        List.of("title", "Pushes", "moves", "optimal", "difficulty", "band"),
                        List.of("T1", 1, 2, "pushes", 45.5, "medium"),
                        Arrays.asList("T2", null, null, null, null, null));
        assertThat(query("select r.title, f.line, rule, cells from results r join findings f using (result_id)"))
                .endsWith(List.of("T2", 20, "unsolvable", "(1,3) (1,4)"))
                .hasSize(2);
        assertThat(query("select run_id, passed from runs order by 1")).endsWith(List.of(1L, true), List.of(2L, false));
    }

    @Test
    void semicolonsInTextAndCommentsAreNoSecondStatement() {
        assertThat(query("select 'a;b' as x /* ; */ ; -- done;")).containsExactly(List.of("x"), List.of("a;b"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "selec 1",
                "drop view results",
                "delete from result",
                "select * from result",
                "select * from old table (delete from run_section)",
                "select 1; select 2",
                "call csvwrite('FOLDER/made', 'select 1')",
                "select file_write('x', 'FOLDER/made')",
                "select file_read('FOLDER/levelproof.mv.db')",
                "script to 'FOLDER/made'"
            })
    void refusesAllButOneSelectFromTheViews(String sql) {
        assertThatThrownBy(() -> query(sql.replace("FOLDER", folder.toString())))
                .isInstanceOf(StoreException.class)
                .hasMessageNotContaining("\n");
        assertThat(folder.resolve("made")).doesNotExist();
        assertThat(query("select * from all_results")).hasSize(5);
    }

    @Test
    void endsAQueryThatWouldRunForEver(@TempDir Path own) {
        Samples.withDatabase(own, database -> {});
        String endless = "select sum(x) from system_range(1, 1000000000000000)";
        assertThatThrownBy(() ->
                        ReadOnlyQuery.run(Location.in(own), endless, Duration.ofMillis(100), names -> {}, row -> {}))
                .hasMessageContaining("ran out of time");
    }

    @Test
    void theManualsRecipesRun() throws IOException {
        List<String> recipes = Pattern.compile("```sql\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(MANUAL))
                .results()
                .map((MatchResult block) -> block.group(1))
                .toList();
        assertThat(recipes)
                .isNotEmpty()
                .allSatisfy(sql -> assertThat(query(sql)).isNotEmpty());
    }

    @ParameterizedTest
    @ValueSource(strings = {"results", "findings", "packs", "runs"})
    void theManualNamesEveryColumn(String view) throws IOException {
        String section = Files.readString(MANUAL).split("### `" + view + "`")[1].split("\n#")[0];
        assertThat(query("select * from " + view).get(0))
                .allSatisfy(column -> assertThat(section).contains("`" + column + "`"));
    }

    private static List<List<?>> query(String sql) {
        List<List<?>> table = new ArrayList<>();
        ReadOnlyQuery.run(Location.in(folder), sql, Duration.ofMinutes(1), table::add, table::add);
        return table;
    }
}
