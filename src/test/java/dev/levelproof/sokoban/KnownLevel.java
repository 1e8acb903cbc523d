package dev.levelproof.sokoban;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** One of a thousand random levels whose answers were found by brute force, outside this code. */
public record KnownLevel(List<String> rows, int pushes, int moves, boolean hasBoxOnDeadSquare) {
    private static final Path FOLDER = Path.of("src/test/resources/dev/levelproof/sokoban");

    /** The counts of a level without a solution are {@link PlainSearch#LOST}. */
    public static List<KnownLevel> all() {
        try {
            String[] boards = Files.readString(FOLDER.resolve("random.sok")).split("(?m)^; \\d+$");
            List<String> answers = Files.readAllLines(FOLDER.resolve("random.sok.tsv"));
            return IntStream.range(1, boards.length)
                    .mapToObj(index -> of(boards[index], answers.get(index).split("\t")))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static KnownLevel of(String board, String[] answer) {
        boolean solvable = answer[1].equals("yes");
        return new KnownLevel(
                board.lines().filter(row -> !row.isBlank()).toList(),
                solvable ? Integer.parseInt(answer[2]) : PlainSearch.LOST,
                solvable ? Integer.parseInt(answer[3]) : PlainSearch.LOST,
                answer[4].equals("yes"));
    }
}
