package dev.levelproof.sokoban.review;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Solution;
import dev.levelproof.level.rule.Rule;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Drawing;
import dev.levelproof.sokoban.rules.StaleSolution;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The catalogue of Sokoban's rules of design, and the way in to them. They search afresh, and each has an effort of its
 * own, so what one finds depends on the level and its stored solutions alone.
 */
public final class DesignRules {
    public static final List<Rule> ALL = List.of(Shortcut.RULE, UnusedFloor.RULE, IdleBox.RULE);

    /** For each of the two searches for the fewest pushes, and for each series of edits that a rule tries. */
    private static final long EFFORT = 500_000;

    /** One edit may take this much, and besides that twice what the level itself took. */
    private static final long EFFORT_OF_AN_EDIT = 20_000;

    /** On a larger board, the passes that no effort is charged for would take longer than those that it is. */
    private static final int MOST_SQUARES = 10_000;

    private DesignRules() {}

    /** The findings of the wanted rules on a playable level. Outside the classic game, only a shortcut is sought. */
    public static List<Finding> check(Level level, List<String> wanted, BooleanSupplier cancelled) {
        Drawing drawing = Drawing.of(level);
        Board board = Board.of(drawing);
        boolean classic = drawing.playsAsClassic() && !board.isSolved();
        Solution.Moves stored =
                (Solution.Moves) StaleSolution.inspect(level).shortest().orElse(null);
        boolean shortcut = wanted.contains(Shortcut.RULE.id()) && stored != null && stored.pushes() > 0;
        boolean unusedFloor = classic && wanted.contains(UnusedFloor.RULE.id());
        boolean idleBox = classic && wanted.contains(IdleBox.RULE.id()) && IdleBox.mayApplyTo(board);
        if (board.size() > MOST_SQUARES || !(shortcut || unusedFloor || idleBox)) {
            return List.of();
        }
        try {
            PushSearch search = new PushSearch(2 * EFFORT, EFFORT, cancelled);
            Solution.Moves best = best(level, stored, search);
            if (best == null) {
                return List.of();
            }
            List<Finding> findings = new ArrayList<>();
            Supplier<PushSearch> edits =
                    () -> new PushSearch(EFFORT, EFFORT_OF_AN_EDIT + 2 * search.spent(), cancelled);
            if (shortcut && stored != null) {
                Shortcut.inspect(level, stored, best).ifPresent(findings::add);
            }
            if (unusedFloor && best.optimal() != null) {
                findings.addAll(UnusedFloor.inspect(level.rows(), best, edits));
            }
            if (idleBox && best.optimal() != null) {
                IdleBox.inspect(level.rows(), best, edits.get()).ifPresent(findings::add);
            }
            return cancelled.getAsBoolean() ? List.of() : findings;
        } catch (Work.Spent cancellation) {
            return List.of();
        }
    }

    /** Shortening the stored solution keeps to its idea, so a search from scratch may find another. */
    private static Solution.@Nullable Moves best(Level level, Solution.@Nullable Moves stored, PushSearch search) {
        Solution.Moves shortened = stored == null ? null : search.shorten(level, stored.lurd());
        if (shortened != null && shortened.optimal() != null) {
            return shortened;
        }
        Solution.Moves fresh = search.solve(level, 0);
        return shortened == null || (fresh != null && fresh.pushes() <= shortened.pushes()) ? fresh : shortened;
    }
}
