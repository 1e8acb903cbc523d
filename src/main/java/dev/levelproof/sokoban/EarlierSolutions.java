package dev.levelproof.sokoban;

import dev.levelproof.level.EarlierVersion;
import dev.levelproof.level.Explanation;
import dev.levelproof.level.Level;
import dev.levelproof.level.Outcome;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.solution.Guide;
import dev.levelproof.sokoban.explain.Undo;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The uses of what solved a level before it was edited: its earlier version, and the solutions stored with it. */
final class EarlierSolutions {
    /** A pack may store any number of solutions with a level. */
    private static final int MOST_TRIED = 4;

    private EarlierSolutions() {}

    /** The one that fits the board best, for a level that none of its stored solutions solves. */
    static @Nullable Guide guide(Level level, Board board) {
        return of(level)
                .flatMap(earlier -> Guide.of(board, earlier.solution()).stream())
                .min(Comparator.comparingInt(guide -> guide.conflicts().size()))
                .orElse(null);
    }

    static Outcome withUndo(Level level, Outcome lost) {
        Optional<Explanation.Repair> undo = of(level)
                .flatMap(earlier -> Undo.of(level.rows(), earlier).stream())
                .findFirst();
        Explanation explanation = lost.explanation();
        return undo.map(repair -> lost.withExplanation(
                        explanation == null
                                ? new Explanation(List.of(), false, repair)
                                : explanation.withRepair(repair)))
                .orElse(lost);
    }

    private static Stream<EarlierVersion> of(Level level) {
        Stream<EarlierVersion> stored =
                level.solutions().stream().map(solution -> new EarlierVersion(List.of(), solution.moves()));
        return Stream.concat(Stream.ofNullable(level.earlier()), stored).limit(MOST_TRIED);
    }
}
