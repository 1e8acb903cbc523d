package dev.levelproof.store.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.levelproof.store.Samples;
import dev.levelproof.store.database.Database;
import dev.levelproof.store.database.Location;
import dev.levelproof.store.database.StoreException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds of a query on every kind of database. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class ReadOnlyQueryContract {
    private static final Path MANUAL = Path.of("docs/database.md");

    Path folder;

    abstract Location location();

    /** Statements in the database's own dialect that would write, or make or read a file in {@code FOLDER}. */
    abstract List<String> harmful();

    @BeforeAll
    void storeTwoRuns(@TempDir Path temporary) {
        folder = temporary;
        Database.use(location(), Database.Access.CREATE, database -> {
            Samples.record(database, List.of(Samples.solved("p", 1, 10), Samples.solved("p", 2, 20)));
            return Samples.record(database, List.of(Samples.solved("p", 1, 45.5), Samples.lost("p", 2)));
        });
    }

    @Test
    void theViewsHoldTheLatestRun() {
        assertThat(query("select title, pushes as \"Pushes\", moves, optimal, difficulty, band "
                        + "from results order by ordinal"))
                .containsExactly(
                        List.of("title", "Pushes", "moves", "optimal", "difficulty", "band"),
                        List.of("T1", 1.0, 2.0, "pushes", 45.5, "medium"),
                        Arrays.asList("T2", null, null, null, null, null));
        assertThat(query("select r.title, f.line, rule, cells from results r join findings f using (result_id)"))
                .endsWith(List.of("T2", 20.0, "unsolvable", "(1,3) (1,4)"))
                .hasSize(2);
        assertThat(query("select run_id, passed from runs order by 1"))
                .endsWith(List.of(1.0, true), List.of(2.0, false));
    }

    @Test
    void semicolonsInTextAndCommentsAreNoSecondStatement() {
        assertThat(query("select 'a;b' as x /* ; */ ; -- done;")).containsExactly(List.of("x"), List.of("a;b"));
    }

    Stream<String> refused() {
        return Stream.concat(
                Stream.of(
                        "",
                        "selec 1",
                        "drop view results",
                        "delete from result",
                        "select 1; select 2",
                        "commit; delete from result"),
                harmful().stream());
    }

    @ParameterizedTest
    @MethodSource("refused")
    void refusesAllButOneSelectFromTheViews(String sql) {
        assertThatThrownBy(() -> query(sql.replace("FOLDER", folder.toString())))
                .isInstanceOf(StoreException.class)
                .hasMessageNotContaining("\n");
        assertThat(folder.resolve("made")).doesNotExist();
        assertThat(query("select * from all_results where verdict is not null")).hasSize(5);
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

    /** Numbers come as doubles, since their types differ between the databases. */
    List<List<?>> query(String sql) {
        List<List<?>> table = new ArrayList<>();
        ReadOnlyQuery.run(
                location(),
                sql,
                Duration.ofMinutes(1),
                table::add,
                row -> table.add(row.stream()
                        .map(value -> value instanceof Number number ? (Object) number.doubleValue() : value)
                        .toList()));
        return table;
    }
}
