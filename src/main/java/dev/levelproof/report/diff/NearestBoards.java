package dev.levelproof.report.diff;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Finds the boards that a board may have been edited from. Among a few, all are compared. Among many, only those that
 * share the most pairs of consecutive rows with it, so that a look-up costs the same whatever their number.
 */
public final class NearestBoards {
    private static final int ALL_COMPARED_UP_TO = 32;
    private static final int MOST_COMPARED = 4;

    /** A pair of rows that more boards than this have says little about any of them. */
    private static final int MOST_BOARDS_A_PAIR = 16;

    private final List<LevelIdentity> boards = new ArrayList<>();
    private final List<Integer> numbers = new ArrayList<>();
    private final Map<Integer, List<Integer>> byRowPair = new HashMap<>();

    /** The number that a board was added under, and how many cells differ. */
    public record Match(int number, int distance) {}

    public void add(LevelIdentity level, int number) {
        rowPairs(level.rows()).forEach(pair -> {
            List<Integer> places = byRowPair.computeIfAbsent(pair, unused -> new ArrayList<>(1));
            if (places.size() < MOST_BOARDS_A_PAIR) {
                places.add(boards.size());
            }
        });
        boards.add(level);
        numbers.add(number);
    }

    /** The near boards that no {@code Id} rules out: the nearest first, and among equals the first to be added. */
    public List<Match> nearTo(LevelIdentity level) {
        List<String> rows = level.rows();
        List<Match> matches = new ArrayList<>();
        candidates(rows)
                .sorted()
                .filter(place -> level.mayBe(boards.get(place)))
                .forEach(place -> {
                    BoardEdit edit = BoardEdit.between(boards.get(place).rows(), rows);
                    if (edit.isSmall()) {
                        matches.add(new Match(numbers.get(place), edit.size()));
                    }
                });
        matches.sort(Comparator.comparingInt(Match::distance));
        return matches;
    }

    private IntStream candidates(List<String> rows) {
        if (boards.size() <= ALL_COMPARED_UP_TO) {
            return IntStream.range(0, boards.size());
        }
        Map<Integer, Integer> shared = new HashMap<>();
        rowPairs(rows)
                .forEach(pair ->
                        byRowPair.getOrDefault(pair, List.of()).forEach(place -> shared.merge(place, 1, Integer::sum)));
        return shared.entrySet().stream()
                .sorted(Map.Entry.<Integer, Integer>comparingByValue()
                        .reversed()
                        .thenComparing(Map.Entry.comparingByKey()))
                .limit(MOST_COMPARED)
                .mapToInt(Map.Entry::getKey);
    }

    private static IntStream rowPairs(List<String> rows) {
        return IntStream.range(1, rows.size())
                .map(row -> (rows.get(row - 1).strip() + '\n' + rows.get(row).strip()).hashCode())
                .distinct();
    }
}
