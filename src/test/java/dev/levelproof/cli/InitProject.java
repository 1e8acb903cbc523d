package dev.levelproof.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Verdict;
import dev.levelproof.workflow.init.CiSystem;
import dev.levelproof.workflow.init.Init;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;

/** A game's folder with known boards, written in the game's own way, for the tests of {@code init}. */
abstract class InitProject {
    static final String USUAL = "# .$@*+~";

    /** Each is lost if boxes and goals change places, and if its pieces are flipped. */
    static final List<String> BOARDS = List.of(
            "#######\n#.  ###\n# $   #\n#   @ #\n#     #\n#######",
            "########\n#.    .#\n# $ $  #\n##  @  #\n###    #\n########",
            "#######\n#    .#\n# #$  #\n# @   #\n#   ###\n#######");

    static final List<Verdict> ALL_SOLVED = List.of(Verdict.SOLVED, Verdict.SOLVED, Verdict.SOLVED);

    @TempDir
    Path folder;

    String init() throws IOException {
        return init(null);
    }

    String init(CiSystem ci) throws IOException {
        StringWriter out = new StringWriter();
        new Init(folder, List.of(), ci).run(out);
        return out.toString();
    }

    String settings() throws IOException {
        return Files.readString(folder.resolve("levelproof.toml"));
    }

    String confirmed() throws IOException {
        return settings().replaceAll("(?ms)^unconfirmed = .*?]$", "");
    }

    /** Leaves the guess confirmed. */
    void assertFailsOnlyOnAGuess(String guess) throws IOException {
        Invocation guessing = solve();
        assertThat(guessing.exitCode()).as(settings()).isEqualTo(1);
        assertThat(guessing.out()).contains("unconfirmed-guess", guess);
        Files.writeString(folder.resolve("levelproof.toml"), confirmed());
        assertThat(solve().exitCode()).as(settings()).isEqualTo(ExitCode.PASSED);
    }

    static String swapped(String board) {
        return board.replace('$', '?').replace('.', '$').replace('?', '.');
    }

    Invocation solve() {
        return Invocation.of("solve", "--config", folder.resolve("levelproof.toml"), "--format", "jsonl");
    }

    List<Verdict> verdicts() {
        return solve().results().stream().map(result -> result.verdict()).toList();
    }

    List<String> boards() {
        Invocation solve = solve();
        assertThat(solve.exitCode()).as(solve.out() + solve.err()).isEqualTo(ExitCode.PASSED);
        return solve.results().stream().map(result -> result.identity().board()).toList();
    }

    static String json(List<String> boards, Function<String, String> level) {
        return boards.stream().map(level).collect(Collectors.joining(",\n", "[\n", "\n]"));
    }

    static String written(String row, String symbols, String between) {
        return row.chars()
                .mapToObj(cell -> "" + symbols.charAt(USUAL.indexOf(cell)))
                .collect(Collectors.joining(between));
    }

    static String rows(String board, String symbols) {
        boolean digits = symbols.matches("\\d+");
        return board.lines()
                .map(row -> digits ? "[" + written(row, symbols, ",") + "]" : '"' + written(row, symbols, "") + '"')
                .collect(Collectors.joining(",\n", "[", "]"));
    }

    static String csv(String board, String symbols) {
        return board.lines().map(row -> written(row, symbols, ",") + "\n").collect(Collectors.joining());
    }

    static String cells(String board, char piece, BiFunction<Integer, Integer, String> cell) {
        int stride = board.indexOf('\n') + 1;
        return IntStream.range(0, board.length())
                .filter(at -> board.charAt(at) == piece)
                .mapToObj(at -> cell.apply(at / stride, at % stride))
                .collect(Collectors.joining(", "));
    }
}
