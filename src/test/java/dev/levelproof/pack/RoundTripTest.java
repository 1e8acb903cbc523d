package dev.levelproof.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Source;
import dev.levelproof.level.StoredSolution;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

final class RoundTripTest {

    @Property(tries = 600, seed = "4")
    void everyFormatReadsBackWhatItWrote(@ForAll PackFormat format, @ForAll("packs") List<Level> pack)
            throws IOException {
        String written = write(format, pack);

        Read read = Read.text(written);

        assertThat(read.levels().stream().map(RoundTripTest::content).toList())
                .as("%s", written)
                .isEqualTo(pack.stream().map(RoundTripTest::content).toList());
        assertThat(read.messages()).isEmpty();
    }

    @Property(tries = 200, seed = "4")
    void aRunLengthBoardReadsAsItsRows(@ForAll long seed, @ForAll boolean oneLine) {
        List<String> rows = board(new Random(seed), Game.SOKOBAN);
        String plain = String.join("|", rows).replace("||", "|-|").replace(' ', '-');

        String code = Pattern.compile("([^|])\\1+")
                .matcher(plain)
                .replaceAll(run -> run.group().length() + "$1");

        assertThat(Read.text(oneLine ? code : code.replace("|", "|\n")).boards())
                .as("%s", code)
                .containsExactly(rows);
    }

    @Example
    void aLevelWithoutABoardCannotBeWritten() {
        assertThatThrownBy(() -> write(PackFormat.SOK, List.of(Level.of(Game.SOKOBAN, List.of()))))
                .isInstanceOf(PackException.class);
    }

    private static String write(PackFormat format, List<Level> pack) throws IOException {
        StringWriter out = new StringWriter();
        try (PackWriter writer = format.open(out, Read.GAMES)) {
            for (Level level : pack) {
                writer.write(level);
            }
        }
        return out.toString();
    }

    private static List<Object> content(Level level) {
        return List.of(
                String.valueOf(level.title()),
                level.game(),
                level.rows(),
                level.notes().stream()
                        .filter(note ->
                                !note.key().equals("Game") && !note.value().equals("Levels"))
                        .sorted(Comparator.comparing(Note::key))
                        .map(note -> note.key() + "=" + note.value())
                        .toList(),
                level.solutions().stream()
                        .map(solution -> solution.moves()
                                + solution.notes().stream().map(Note::value).toList())
                        .toList(),
                level.faults());
    }

    @Provide
    Arbitrary<List<Level>> packs() {
        Arbitrary<String> awkward = Arbitraries.of(
                "#####",
                "#@$.#",
                "rrRR",
                "D",
                "; x",
                ":: x",
                "> x",
                "Par: 3",
                "Solution",
                "Solution: rR",
                "3 3 1 1",
                "12",
                "Level 2",
                "Chapter 1: Ice",
                "-----",
                "5#|#@$.#|5#",
                "<L>&amp;</L>",
                "?> %0A",
                "仓库 📦",
                "Comment-End:");
        Arbitrary<String> text = Arbitraries.oneOf(
                        awkward, Arbitraries.strings().withCharRange(' ', '~').ofMaxLength(12))
                .map(String::strip)
                .filter(line -> !line.isEmpty());
        Arbitrary<Note> note = Combinators.combine(
                        Arbitraries.of("Author", "Collection", "Par", "Expect", "Comment", "Own key"), text)
                .as((key, value) -> new Note(key, value, 0));
        Arbitrary<Note> block = Arbitraries.just(new Note("Comment", "first\n#@$.#\nPar: 9\nrrRRddLL", 0));
        Arbitrary<StoredSolution> solution = Combinators.combine(
                        text,
                        Arbitraries.strings()
                                .withChars("lurdLURD")
                                .ofMinLength(1)
                                .ofMaxLength(150))
                .as((title, moves) -> new StoredSolution(
                        title, moves, 0, moves.length() % 2 == 0 ? List.of() : List.of(new Note("Author", title, 0))));
        return Combinators.combine(
                        text.injectNull(0.3),
                        Arbitraries.of(Game.SOKOBAN, Game.BOMB),
                        Arbitraries.longs(),
                        Arbitraries.oneOf(note, note, block).list().ofMaxSize(3),
                        solution.list().ofMaxSize(2))
                .as((title, game, seed, notes, solutions) -> new Level(
                        new Source("-", 1, 1, 0),
                        title,
                        game,
                        true,
                        board(new Random(seed), game),
                        notes,
                        solutions,
                        List.of()))
                .list()
                .ofMinSize(1)
                .ofMaxSize(4);
    }

    /** A walled room of any content, sometimes with decoration above it. */
    private static List<String> board(Random random, Game game) {
        String symbols = game == Game.BOMB ? "#..GB" : "#   $.*";
        int width = 1 + random.nextInt(12);
        List<String> rows = new ArrayList<>();
        if (game == Game.SOKOBAN && random.nextInt(4) == 0) {
            rows.addAll(List.of(random.nextBoolean() ? " *" : "  ##", ""));
        }
        rows.add("#".repeat(width + 3));
        for (int row = random.nextInt(6); row >= 0; row--) {
            StringBuilder cells = new StringBuilder(row == 0 ? "#@" : "##");
            random.ints(width, 0, symbols.length()).forEach(symbol -> cells.append(symbols.charAt(symbol)));
            rows.add(cells + "#");
        }
        rows.add("#".repeat(width + 3));
        return rows;
    }

    @Example
    void whatOtherProgramsReadIsWhereTheyLookForIt() throws IOException {
        List<Level> pack = Read.sketch("Collection: Sheds/Author: Ada//%/Title: One: ice//Solution/R/Author: Solver//%")
                .levels();

        assertThat(write(PackFormat.XSB, pack))
                .isEqualTo(("Collection: Sheds/Author: Ada//%Title: One: ice//Solution/R/Author: Solver//%")
                        .replace('/', '\n')
                        .replace("%", Read.BOARD));
        assertThat(write(PackFormat.SLC, pack)).contains("<Title>Sheds</Title>", "<LevelCollection Copyright=\"Ada\">");
    }
}
