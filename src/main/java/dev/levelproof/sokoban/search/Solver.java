package dev.levelproof.sokoban.search;

import dev.levelproof.level.Meter;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.SpareCores;
import dev.levelproof.sokoban.board.Bits;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Course;
import dev.levelproof.sokoban.board.Work;

/** The way in to the searches. */
public final class Solver {
    /** A fresh start that runs out of memory sooner than this has too little memory to be worth repeating. */
    private static final long SHORTEST_USEFUL_START = 300 * Work.MILLISECOND;

    private Solver() {}

    /**
     * Looks for any solution on the calling thread. The board may have more goals than boxes; every box must then
     * reach one of them.
     */
    public static Answer solve(Board board, Meter meter) {
        return solve(Course.forward(board), new Work(meter), SpareCores.NONE);
    }

    /** Looks for any solution of a forward course. */
    public static Answer solve(Course course, Work work, SpareCores spareCores) {
        Board board = course.board();
        if (board.isSolved()) {
            return Answer.solved("", "start");
        }
        if (Bits.count(board.boxes()) > Bits.count(board.goals()) || !Bits.isSubset(board.boxes(), course.live())) {
            return Answer.unsolvable("start");
        }
        try (Crew crew = new Crew(board, work.meter(), spareCores)) {
            Answer answer = search(course, work, Portfolio.Lineup.ALL, 0, crew);
            return answer.isSettled() ? answer : crew.answer();
        }
    }

    /** When memory runs out, all tables are dropped, and the attempts, which need little, go on alone. */
    static Answer search(Course course, Work work, Portfolio.Lineup first, int seed, Crew crew) {
        long held = work.bytes();
        for (int restarts = 0; ; restarts++) {
            long began = work.ticks();
            Meter.Limit limit;
            try {
                Portfolio.Lineup lineup = restarts == 0 ? first : Portfolio.Lineup.ATTEMPTS_ONLY;
                return new Portfolio(course, work, lineup, seed + restarts).run(crew);
            } catch (Work.Spent spent) {
                limit = spent.limit();
            } catch (OutOfMemoryError e) {
                // The heap is shared, so it can run out below this search's own cap. The tables are garbage by now.
                limit = Meter.Limit.MEMORY;
            } finally {
                work.release(work.bytes() - held);
            }
            if (limit != Meter.Limit.MEMORY || work.ticks() - began < SHORTEST_USEFUL_START) {
                work.meter().stop(restarts > 0 ? Meter.Limit.MEMORY : limit);
                return Answer.UNKNOWN;
            }
        }
    }

    /** Spends what {@code optimize} allows on a shorter solution, and on the proof that there is none shorter. */
    public static Answer shorten(Course course, Work work, String solution, Optimize optimize) {
        return optimize == Optimize.NONE
                ? Answer.shortened(solution, null)
                : Optimizer.improve(course, work, solution, optimize);
    }
}
