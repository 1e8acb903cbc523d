package dev.levelproof.sokoban;

import dev.levelproof.certificate.CertificateChecker;
import dev.levelproof.certificate.Refusal;
import dev.levelproof.level.Level;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.budget.Meter;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.level.engine.SpareCores;
import dev.levelproof.search.Deadline;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Drawing;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.deadlock.PrunerFactory;
import dev.levelproof.sokoban.proof.CertificateWriter;
import dev.levelproof.sokoban.proof.Refutation;
import dev.levelproof.sokoban.rules.Checks;
import dev.levelproof.sokoban.search.Answer;
import dev.levelproof.sokoban.search.Solver;
import dev.levelproof.sokoban.tuning.Parameter;
import dev.levelproof.sokoban.tuning.Tuning;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * Proves a lost level lost once more, writes the proof down and has it checked. No proof is kept from the first time,
 * so this serves a verdict from the cache or from a worker as well.
 */
final class Certifier {
    /** Writing a proof down costs more than finding it, and the verdict may have come from a larger budget. */
    private static final int BUDGETS = 3;

    private static final Duration LEAST_TIME = Duration.ofSeconds(10);
    private static final long LEAST_EFFORT = 10_000_000;

    /**
     * A certificate cannot cite the dear rules of the greedy searches, so writing down a short proof by those may take
     * a search of the whole level. Without them, the prover has the time to find a part that is lost.
     */
    private static final Tuning WITHOUT_DEAR_RULES =
            Tuning.STANDARD.with(Parameter.GREEDY_NODES_BEFORE_DEAR_RULES, Integer.MAX_VALUE);

    private Certifier() {}

    static Optional<String> certify(Level level, SolveOptions options) {
        return certify(level, options, WITHOUT_DEAR_RULES, BUDGETS - 1)
                .or(() -> certify(level, options, Tuning.STANDARD, 1));
    }

    /** One try, which may spend so many of the {@link #BUDGETS}. */
    private static Optional<String> certify(Level level, SolveOptions options, Tuning tuning, int budgets) {
        Budget whole = enlarged(options.budget());
        Duration time = whole.timeLimit();
        Budget part = new Budget(
                time == null ? null : time.dividedBy(BUDGETS).multipliedBy(budgets),
                whole.effort() / BUDGETS * budgets,
                whole.memoryBytes());
        try {
            return write(level, new Work(new Meter(part, options.cancelled())), tuning)
                    .filter(Certifier::isAccepted);
        } catch (Work.Spent spent) {
            return Optional.empty();
        }
    }

    private static Budget enlarged(Budget budget) {
        Duration time = budget.timeLimit();
        long effort = Math.max(LEAST_EFFORT, BUDGETS * Math.min(budget.effort(), Budget.UNLIMITED / BUDGETS));
        return new Budget(
                time == null ? null : Collections.max(List.of(time.multipliedBy(BUDGETS), LEAST_TIME)),
                effort,
                budget.memoryBytes());
    }

    private static Optional<String> write(Level level, Work work, Tuning tuning) {
        Drawing drawn = Drawing.of(level);
        List<String> flush = String.join("\n", drawn.isEnclosed() ? level.rows() : drawn.walledRows())
                .stripIndent()
                .lines()
                .toList();
        Drawing drawing = new Drawing(flush);
        Board board = Board.of(drawing);
        // The rows stand as they do in a text pack, so that one can be searched for the other.
        String indent = " ".repeat(Math.max(0, Math.min(level.source().margin(), Byte.MAX_VALUE)));
        List<String> rows = flush.stream().map(row -> indent + row).toList();
        if (!drawing.find("$.").stream().allMatch(board::contains)) {
            return Optional.of(CertificateWriter.ofWalledOff(rows));
        }
        Problem problem = Problem.forward(board, Deadline.of(work.meter()), tuning);
        if (!Checks.deadStarts(drawing, problem, work).isEmpty()) {
            return Optional.of(CertificateWriter.of(rows, Refutation.ofWholeLevel(new PrunerFactory(problem, work))));
        }
        Answer answer = Solver.solve(problem, work, SpareCores.NONE, EarlierSolutions.guide(level, board), 0);
        if (answer instanceof Answer.Solved solved) {
            throw new IllegalStateException("A level that was judged lost is solved by " + solved.lurd());
        }
        return answer instanceof Answer.Unsolvable lost
                ? Optional.of(CertificateWriter.of(rows, Objects.requireNonNull(lost.refutation())))
                : Optional.empty();
    }

    private static boolean isAccepted(String certificate) {
        if (certificate.length() > CertificateChecker.MOST_BYTES) {
            return false;
        }
        try {
            CertificateChecker.check(new BufferedReader(new StringReader(certificate)));
            return true;
        } catch (Refusal refusal) {
            if (refusal.isPastLimit()) {
                return false;
            }
            throw new IllegalStateException(
                    "The checker refuses line " + refusal.line() + " of a certificate: " + refusal.getMessage(),
                    refusal);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
