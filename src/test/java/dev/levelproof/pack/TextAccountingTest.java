package dev.levelproof.pack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** However one level of a text is spoilt, the pack keeps its length and the other levels their boards. */
class TextAccountingTest {
    private static final int LEVELS = 5;

    private enum Form {
        NUMBER_ABOVE((n, rows) -> "; " + n + "\n\n" + lines(rows) + "\n"),
        NUMBER_BELOW((n, rows) -> lines(rows) + "; " + n + "\n\n"),
        LABEL_TOUCHING((n, rows) -> "Level " + n + "\n" + lines(rows) + "Author: Me\n\n"),
        TITLE_ABOVE((n, rows) -> "Title: Shed " + n + "\n" + lines(rows) + "\n"),
        TITLE_BELOW((n, rows) -> lines(rows) + "Title: Shed " + n + "\nPar: 9\n\n"),
        BARE((n, rows) -> lines(rows) + "\n"),
        OWN_SYMBOLS((n, rows) -> "; " + n + "\n" + lines(rows).replace('#', 'X').replace('$', 'o') + "\n"),
        CSV((n, rows) -> "Level " + n + "\n" + cells(rows, ",") + "\n"),
        BARE_CSV((n, rows) -> cells(rows, ",") + "\n"),
        SPACED((n, rows) -> "Level " + n + "\n" + cells(rows, " ") + "\n"),
        BOMB((n, rows) -> "; " + n + "\n"
                + lines(rows).replace('.', 'G').replace(' ', '.').replace('$', 'B') + "\n"),
        NUMBERED_BOMB((n, rows) ->
                n + " 5 8\n" + lines(rows).replace('@', 'p').replace('$', '*').replace('.', '1') + "\n"),
        SLC((n, rows) -> "<Level Id='" + n + "'>\n"
                + lines(rows.stream().map(row -> "<L>" + row + "</L>").toList()) + "</Level>\n");

        private final BiFunction<Integer, List<String>, String> level;

        Form(BiFunction<Integer, List<String>, String> level) {
            this.level = level;
        }

        String text(List<List<String>> boards) {
            String levels = IntStream.range(0, boards.size())
                    .mapToObj(i -> level.apply(i + 1, boards.get(i)))
                    .collect(Collectors.joining());
            return this == SLC
                    ? "<SokobanLevels><LevelCollection>\n" + levels + "</LevelCollection></SokobanLevels>"
                    : levels;
        }

        ReadOptions options() {
            return switch (this) {
                case CSV, BARE_CSV, SPACED -> Read.options(Read.DIGITS);
                case OWN_SYMBOLS -> Read.options("X=wall,o=box");
                case BOMB -> Read.BOMB;
                default -> Read.DEFAULT;
            };
        }
    }

    private enum Damage {
        EMPTIED(rows -> List.of()),
        TO_DO(rows -> List.of("TODO")),
        ONE_ROW(rows -> rows.subList(0, 1)),
        TWO_ROWS(rows -> rows.subList(0, 2)),
        NO_ENDS(rows -> rows.subList(1, rows.size() - 1)),
        ODD_WALLS(rows -> rows.stream().map(row -> row.replace('#', '%')).toList()),
        NO_PLAYER(rows -> rows.stream().map(row -> row.replace('@', ' ')).toList()),
        WORDS_AT_TOP(rows -> inserted(rows, 1, "move this")),
        WORDS_WITHIN(rows -> inserted(rows, 2, "move this")),
        WORDS_AT_FOOT(rows -> inserted(rows, 4, "move this")),
        WALLED_WORDS(rows -> inserted(rows, 3, "#qqvxzk#"));

        private final UnaryOperator<List<String>> change;

        Damage(UnaryOperator<List<String>> change) {
            this.change = change;
        }
    }

    private static List<String> inserted(List<String> rows, int at, String line) {
        List<String> more = new ArrayList<>(rows);
        more.add(at, line);
        return more;
    }

    private static String lines(List<String> rows) {
        return rows.stream().map(row -> row + "\n").collect(Collectors.joining());
    }

    private static String cells(List<String> rows, String separator) {
        return lines(rows.stream()
                .map(row -> row.contains("TODO") || row.contains("this")
                        ? row
                        : row.chars()
                                .mapToObj(c -> String.valueOf(" #$.@%".indexOf(c) < 0 ? 9 : " #$.@%".indexOf(c)))
                                .collect(Collectors.joining(separator)))
                .toList());
    }

    private static List<String> room(Random random) {
        StringBuilder cells = new StringBuilder(" ".repeat(18));
        for (char piece : "@$$..#".toCharArray()) {
            int at = random.nextInt(cells.length());
            while (cells.charAt(at) != ' ') {
                at = random.nextInt(cells.length());
            }
            cells.setCharAt(at, piece);
        }
        return List.of(
                "########",
                "#" + cells.substring(0, 6) + "#",
                "#" + cells.substring(6, 12) + "#",
                "#" + cells.substring(12) + "#",
                "########");
    }

    @ParameterizedTest
    @EnumSource
    void aSpoiltLevelKeepsItsPlace(Form form) {
        Random random = new Random(form.ordinal());
        SoftAssertions softly = new SoftAssertions();
        for (Damage damage : Damage.values()) {
            // Without titles, nothing is left to show that there was a level.
            boolean traceless =
                    (form == Form.BARE || form == Form.BARE_CSV) && damage.ordinal() <= Damage.TO_DO.ordinal();
            for (int round = 0; round < 12 && !traceless; round++) {
                List<List<String>> boards = new ArrayList<>();
                IntStream.range(0, LEVELS).forEach(unused -> boards.add(room(random)));
                List<List<String>> sound =
                        Read.text(form.text(boards), form.options()).boards();
                int spoilt = 1 + random.nextInt(LEVELS - 2);
                boards.set(spoilt, damage.change.apply(boards.get(spoilt)));
                Read read = Read.text(form.text(boards), form.options());
                boolean accounted = sound.size() == LEVELS
                        && read.levels().size() == LEVELS
                        && IntStream.range(0, LEVELS)
                                .allMatch(i -> i == spoilt
                                        ? showsDamage(read.levels().get(i), boards.get(i), sound.get(i))
                                        : read.boards().get(i).equals(sound.get(i))
                                                && read.faults().get(i).isEmpty());
                if (!accounted) {
                    softly.fail(form + " " + damage + " " + boards.get(spoilt) + " gives " + read.faults());
                    break;
                }
            }
        }
        softly.assertAll();
    }

    /** A level fails in the reader, or has every spoilt row for its game to refuse. */
    private static boolean showsDamage(Level level, List<String> typed, List<String> sound) {
        return !level.faults().isEmpty()
                || (level.rows().size() == typed.size() && !level.rows().equals(sound));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"; 1//; 2//%//; 3//%", "; 1//%//; 2//%//; 3", "Title: a/%//Title: b/%//Title: c", "%//%//#####"})
    void alsoAtEitherEnd(String sketch) {
        assertThat(Read.sketch(sketch).faults()).containsExactlyInAnyOrder("", "", "no-board");
    }

    @Test
    void aLostBoardKeepsItsTitleAndNotes() {
        Read read = Read.sketch("; 1//%/Par: 1//; 2//Par: 2//; 3//%/Par: 3");

        assertThat(read.titles()).containsExactly("1", "2", "3");
        assertThat(read.notes("Par")).containsExactly("1", "2", "3");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "%//######//%//######//%",
                "%//Chapter 2/#########//%//%",
                "%//#  # ###/#### #/#  # ###//%//%",
                "1. Push//2. Win//%//%//%",
                "Level 1/Level 2/Level 3//Level 1/%//Level 2/%//Level 3/%",
                "Level 1/%/Level 1 is easy//Level 2/%//Level 3/%",
                "Title: Pack//%/Title: a//Title: More/Url: none//%/Title: b//%/Title: c",
                "%/Comment://#####//Comment-End://%//%",
                "%//:: #####//%//%"
            })
    void proseAndDecorationAreNoLevels(String sketch) {
        assertThat(Read.sketch(sketch).faults()).containsExactly("", "", "");
    }

    @Test
    void whatAnSlcLevelHasBesidesItsRowsIsReadOrReported() {
        String rows = "<L>#####</L><L>#@$.#</L><L>#####</L>";
        Read read = Read.text("<SokobanLevels><LevelCollection>"
                + "<Level Id='a' Width='5' Par='3' Music='rain'>" + rows + "<Solution>R</Solution></Level>"
                + "<Level Id='b'>" + rows + "<Ice x='1' y='1'/></Level>"
                + "<Levle Id='c'>" + rows + "</Levle>"
                + "<Level Id='d'>#####" + rows + "</Level>"
                + "<Level Id='e'/></LevelCollection></SokobanLevels>");

        assertThat(read.faults()).containsExactly("", "unread-field", "no-board", "no-board", "no-board");
        assertThat(read.notes("Par").get(0)).isEqualTo("3");
        assertThat(read.levels().get(0).solutions()).hasSize(1);
        assertThat(read.levels().get(0).remarks()).extracting(Finding::rule).containsExactly("ignored-field");
    }
}
