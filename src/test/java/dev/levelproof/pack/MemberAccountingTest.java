package dev.levelproof.pack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.judge.Judge;
import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.pack.settings.Layout;
import dev.levelproof.pack.settings.LevelPointer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever happens to one level of a container, the count stays, and no other level changes. */
final class MemberAccountingTest {
    private static final int ROUNDS = 30;
    private static final SolveOptions ONE_STEP = SolveOptions.of(Budget.ofEffort(1), Optimize.NONE);

    @TempDir
    Path folder;

    /** A form is a frame for all levels, one for each with its number and board, and what stands between two. */
    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '§', textBlock = """
        a.json  ¦ [%s]                               ¦ BOARD                           ¦ ,
        a.json  ¦ {"name": "Pack", "levels": [%s]}   ¦ {"name": "LN", "rows": BOARD}   ¦ ,~
        a.json  ¦ {"worlds": [{"stages": [%s]}]}     ¦ {"id": N, "puzzle": BOARD}      ¦ ,
        a.json  ¦ {"version": 2, %s}                 ¦ "stageN": {"map": BOARD}        ¦ ,
        a.json  ¦ {%s}                               ¦ "N": BOARD                      ¦ ,
        a.json  ¦ {%s}                               ¦ "WORD": {"rows": BOARD}         ¦ ,
        a.json  ¦ {%s}                               ¦ "WORD": BOARD                   ¦ ,
        a.json  ¦ [%s]                               ¦ {"grid": {"rows": BOARD}}       ¦ ,
        a.json  ¦ [%s]                               ¦ ["WORD", BOARD]                 ¦ ,
        a.jsonl ¦ %s~                                ¦ {"board": BOARD}                ¦ ~
        a.jsonl ¦ {"version": 1}~%s~                 ¦ {"id": N, "rows": BOARD}        ¦ ~
        a.yaml  ¦ levels:~%s                         ¦ - name: LN~  rows: BOARD        ¦ ~
        a.yaml  ¦ %s~---~                            ¦ ---~rows: BOARD                 ¦ ~
        a.js    ¦ export const LEVELS = [~%s];       ¦ { map: BOARD, par: 3 }          ¦ ,~
        a.js    ¦ %s                                 ¦ const levelN = BOARD;           ¦ ~
        a.ts    ¦ const all: Level[] = [%s];         ¦ new Level("WORD", BOARD)        ¦ ,~
        a.cs    ¦ class L { L[] all = {%s}; }        ¦ new L() { Id = N, Rows = BOARD }¦ ,~
        a.py    ¦ LEVELS = [~%s]                     ¦ BOARD                           ¦ ,~
        a.py    ¦ LEVELS = {~%s}                     ¦ N: dict(rows=BOARD)             ¦ ,~
        """)
    void aSpoiltLevelFailsAlone(String name, String frame, String each, String between) {
        Random random = new Random(frame.hashCode() + each.hashCode());
        for (int round = 0; round < ROUNDS; round++) {
            int style = round % 3;
            int count = 3 + random.nextInt(3);
            int spoilt = random.nextInt(count);
            List<String> members = new ArrayList<>();
            List<List<String>> boards = new ArrayList<>();
            for (int i = 0; i < count; i++) {
                boards.add(room(random));
                String board = i == spoilt ? spoil(boards.get(i), style, random) : written(boards.get(i), style);
                String word = List.of("dock", "mill", "barn", "yard", "loft").get(i);
                members.add(
                        each.replace("N", "" + (i + 1)).replace("WORD", word).replace("BOARD", board));
            }
            String text = frame.replace("%s", String.join(between, members)).replace('~', '\n');

            List<Level> levels = Read.file(folder, name, text, Read.DEFAULT).levels();

            assertThat(levels).as(text).hasSize(count);
            for (int i = 0; i < count; i++) {
                Level level = levels.get(i);
                if (i == spoilt) {
                    assertThat(Judge.solve(level, ONE_STEP).verdict()).as(text).isEqualTo(Verdict.INVALID);
                } else {
                    assertThat(level.rows()).as(text).isEqualTo(boards.get(i));
                    assertThat(level.faults()).as(text).isEmpty();
                }
            }
        }
    }

    private static List<String> room(Random random) {
        int width = 5 + random.nextInt(4);
        List<String> rows = new ArrayList<>(List.of("#".repeat(width), "#@$" + " ".repeat(width - 5) + ".#"));
        rows.addAll(Collections.nCopies(random.nextInt(3), "#" + " ".repeat(width - 2) + "#"));
        rows.add(rows.get(0));
        return rows;
    }

    /** As a list of strings, one string, or a list of lists. */
    private static String written(List<String> rows, int style) {
        if (style == 1) {
            return '"' + String.join("\\n", rows) + '"';
        }
        return rows.stream()
                .map(row -> style == 0
                        ? '"' + row + '"'
                        : "[\"" + String.join("\", \"", row.split("", -1)).replaceFirst(", \"$", "") + "]")
                .collect(Collectors.joining(", ", "[", "]"));
    }

    private static String spoil(List<String> rows, int style, Random random) {
        List<String> blanks = List.of("[]", "null", "\"\"", "{}", "[[]]");
        List<List<String>> damaged = List.of(
                rows.subList(0, 1),
                rows.subList(1, rows.size() - 1),
                List.of("TODO"),
                rows.stream().map(row -> row.replace('#', 'w')).toList(),
                rows.stream().map(row -> row.replace('#', ' ')).toList(),
                rows.stream().map(row -> row.replace('@', ' ')).toList(),
                rows.stream().map(row -> row.replaceAll("[@$.]", " ")).toList());
        int choice = random.nextInt(blanks.size() + damaged.size());
        return choice < blanks.size() ? blanks.get(choice) : written(damaged.get(choice - blanks.size()), style);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "/levels/*"})
    void aListTooLongToHoldKeepsItsCountAndRefusesARuleThatFollowsIt(String pointer) {
        String level = "{\"rows\": [\"#####\", \"#@$.#\", \"#####\"], \"tags\": [" + "1,".repeat(1000) + "1]},";
        String text = "{\"win\": \"boxes\", \"levels\": [null," + level.repeat(400) + "{}], \"variant\": \"ice\"}";
        Layout layout =
                new Layout(pointer.isEmpty() ? null : LevelPointer.parse(pointer), Map.of(), List.of(), null, null);

        Read read = Read.file(folder, "a.json", text, Read.DEFAULT.withLayout(layout));

        assertThat(read.faults()).hasSize(403).startsWith("no-board", "").endsWith("", "no-board", "unreadable-file");
        assertThat(read.notes("Win").subList(0, 402)).containsOnly("boxes");
    }

    @Test
    void aWorldWhoseLevelsAreAllSpoiltStillCounts() {
        String text = "[{\"stages\": [[], null]}, {\"stages\": [[\"#####\", \"#@$.#\", \"#####\"]]}]";

        assertThat(Read.file(folder, "a.json", text, Read.DEFAULT).faults())
                .containsExactly("no-board", "no-board", "");
    }

    @Test
    void aListOfSpoiltLevelsIsKnownByTheirKeys() {
        String text = "{\"hard\": [{\"rows\": []}], \"easy\": [{\"rows\": [\"#####\", \"#@$.#\", \"#####\"]}]}";

        assertThat(Read.file(folder, "a.json", text, Read.DEFAULT).faults()).containsExactly("no-board", "");
    }

    @Test
    void aliasesRepeatWholeMapsButNotWithoutEnd() {
        String merged = "- &base {rows: ['#####', '#@$.#', '#####'], par: 1}\n- {<<: *base, par: 2}\n";
        String multiplied = "a: &a [" + "1,".repeat(5000) + "1]\nb: [" + "*a,".repeat(5000) + "*a]";

        assertThat(Read.file(folder, "a.yaml", merged, Read.DEFAULT).notes("Par"))
                .containsExactly("1", "2");
        assertThat(Read.file(folder, "a.yaml", multiplied, Read.DEFAULT).faults())
                .endsWith("too-large");
    }
}
