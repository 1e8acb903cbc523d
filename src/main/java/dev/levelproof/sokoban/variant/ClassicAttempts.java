package dev.levelproof.sokoban.variant;

import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.budget.Meter;
import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.problem.Assumption;
import dev.levelproof.sokoban.board.solution.Pushes;
import dev.levelproof.sokoban.search.Answer;
import dev.levelproof.sokoban.search.Solver;
import dev.levelproof.sokoban.search.strategy.SearchResult;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Lends the classic solver to a level without pits. It gets the level less its exit, whose loss proves the level's, and
 * the classic levels of {@link FinalSquares}, whose loss proves nothing. Their solutions are legal pushes in the level.
 */
final class ClassicAttempts {
    private static final long TICKS_PER_UNIT = Work.MILLISECOND / 1000;

    /** With goals to spare the classic solver has only its single steps, which get a part of the effort. */
    private static final int SINGLE_STEP_PARTS = 4;

    /** A round tries no more guesses than this, however soon each is settled. */
    private static final int MOST_GUESSES = 32;

    private final Board board;
    private final Work work;
    private final @Nullable FinalSquares guesses;
    private final Set<List<Long>> settledGuesses = new HashSet<>();
    private boolean wholeLevelIsOpen;
    private int round;

    ClassicAttempts(VariantProblem variant, TargetDistances distances, Work work) {
        this.work = work;
        board = variant.board();
        Set<Assumption> holding = variant.assumptions();
        wholeLevelIsOpen = holding.containsAll(Assumption.A_GOAL_FOR_EACH_BOX);
        boolean hasSpares = !holding.contains(Assumption.NO_SPARE_GOALS) && !Bits.isEmpty(variant.goals());
        guesses = hasSpares && holding.contains(Assumption.NO_PITS) ? new FinalSquares(variant, distances, work) : null;
    }

    /** Spends about so many ticks. Pushes that it finds bring the boxes home, but may shut the player in. */
    SearchResult play(long ticks) {
        if (wholeLevelIsOpen) {
            Answer answer = solve(board, guesses == null ? ticks : ticks / SINGLE_STEP_PARTS);
            wholeLevelIsOpen = !answer.isSettled();
            if (answer.isSettled()) {
                return answer instanceof Answer.Solved solved ? found(solved) : new SearchResult.Refuted(null);
            }
        }
        return guesses == null ? SearchResult.RUNNING : guess(guesses, ticks);
    }

    /** Each round begins with the next guess, so that a hopeless one does not get all the long turns. */
    private SearchResult guess(FinalSquares squares, long ticks) {
        long end = work.ticks() + ticks;
        int first = round++;
        for (int number = first; number < first + MOST_GUESSES && work.ticks() < end; number++) {
            long[] goals = squares.guess(number);
            List<Long> key = Arrays.stream(goals).boxed().toList();
            Answer answer = settledGuesses.contains(key) ? new Answer.Unknown(0) : solve(board.withGoals(goals), ticks);
            if (answer.isSettled()) {
                settledGuesses.add(key);
            }
            if (answer instanceof Answer.Solved solved) {
                return found(solved);
            }
        }
        return SearchResult.RUNNING;
    }

    private SearchResult found(Answer.Solved solved) {
        return new SearchResult.Found(Pushes.of(board, solved.lurd()));
    }

    private Answer solve(Board classic, long ticks) {
        work.spend(Cost.FROZEN_FLOOR, classic.size());
        Meter level = work.meter();
        long effort = Math.min(ticks / TICKS_PER_UNIT, level.budget().effort() - level.spent());
        Meter meter = new Meter(
                new Budget(null, Math.max(effort, 1), level.budget().memoryBytes() - work.bytes()), level::isOutOfTime);
        Answer answer = Solver.solve(classic, meter);
        work.spend(meter.spent() * TICKS_PER_UNIT);
        return answer;
    }
}
