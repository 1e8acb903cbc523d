package dev.levelproof.sokoban.proof;

import dev.levelproof.level.Cell;
import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.problem.LoneBox;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.deadlock.FreezeDetector;
import dev.levelproof.sokoban.deadlock.Guarantee;
import dev.levelproof.sokoban.deadlock.PiCorral;
import dev.levelproof.sokoban.deadlock.Pruning;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Writes a refutation down in the form of docs/certificates.md. It starts from the first position and justifies each
 * lemma in turn, which may call for more, so only the lemmas that the proof needs are written.
 */
public final class CertificateWriter {
    private final Problem problem;
    private final Board board;
    private final Work work;
    private final long @Nullable [] room;
    private final Lemmas lemmas;
    private final FreezeDetector freeze;
    private final PiCorral corral;
    private final long[] usable;
    private final Position position;
    private final Position child;
    private final StringBuilder text;

    private CertificateWriter(Refutation refutation, StringBuilder text) {
        this.text = text;
        problem = refutation.pruners().problem();
        board = problem.board();
        work = refutation.pruners().work();
        RelaxedSearch search = refutation.search();
        room = search != null && search.relaxation().isRoom()
                ? search.relaxation().zone()
                : null;
        lemmas = new Lemmas(problem, refutation.pruners().pruner(Pruning.CHEAP, Guarantee.SOLVABILITY), work);
        refutation.pruners().forEachLearned(lemmas::offer);
        if (search != null && room == null) {
            search.forEachLost(lemmas::offer);
        }
        freeze = new FreezeDetector(problem);
        corral = new PiCorral(problem, work);
        usable = problem.usable();
        position = new Position(problem);
        child = new Position(problem);
    }

    /** The certificate of a level that has a box or goal walled off, which needs no lemma. */
    public static String ofWalledOff(List<String> rows) {
        return header(rows, true).toString();
    }

    /** Throws {@link Work.Spent} if the budget of the search that made the refutation runs out. */
    public static String of(List<String> rows, Refutation refutation) {
        StringBuilder text = header(rows, refutation.pruners().problem().isForward());
        new CertificateWriter(refutation, text).writeLemmas();
        return text.toString();
    }

    private static StringBuilder header(List<String> rows, boolean forward) {
        StringBuilder text = new StringBuilder("levelproof certificate 1\n");
        text.append("direction ").append(forward ? "push" : "pull").append('\n');
        text.append("board ").append(rows.size()).append('\n');
        rows.forEach(row -> text.append(row.stripTrailing()).append('\n'));
        return text;
    }

    private void writeLemmas() {
        for (int player : problem.firstPlayers()) {
            child.set(problem.origins(), player);
            lemmas.cover(child, room);
        }
        for (int lemma = 0; lemma < lemmas.size(); lemma++) {
            int before = text.length();
            lemmas.load(lemma, position);
            text.append(lemma + 1);
            justify(lemma);
            text.append('\n');
            // The text doubles as it grows, and is copied once more at the end.
            work.claim(4L * (text.length() - before));
            work.spend(Cost.LEMMA_TEXT, text.length() - before);
        }
    }

    private void justify(int lemma) {
        position.findMoves();
        if (lemmas.isRoom(lemma) && room != null) {
            long[] empty = Bits.minus(room, position.boxes);
            claim("room");
            list("empty", empty);
            addEntries(empty);
            citeChildren(room);
            return;
        }
        long[] stuck = freeze.stuckBoxes(position.boxes, position.region);
        if (lemmas.isPruned(lemma) && lacksTargets(stuck)) {
            claim("hall");
            list("fence", stuck);
            return;
        }
        // As in a search, so that of several corrals the same one is chosen.
        for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
            Bits.and(position.moves[direction], problem.stepsToLive()[direction], position.moves[direction]);
        }
        long[] fence = corral.restrictMoves(position);
        claim(fence == null ? "step" : "corral");
        if (fence != null) {
            list("fence", fence);
        }
        citeChildren(null);
    }

    /** Whether, with the stuck boxes as walls, the others can reach fewer targets between them than their number. */
    private boolean lacksTargets(long[] stuck) {
        int[] loose = Bits.squares(Bits.minus(position.boxes, stuck));
        if (loose.length == 0) {
            return false;
        }
        LoneBox loneBox =
                Bits.isEmpty(stuck) ? problem.loneBox() : new LoneBox(board, freeze.widestRegion(), position.player());
        int[] stances = Arrays.stream(loose)
                .map(box -> loneBox.stanceSeenFrom(box, position.player()))
                .toArray();
        work.spend(Cost.FROZEN_FLOOR, board.size());
        return Bits.countCommon(loneBox.squaresReached(problem.motion(), stances), problem.targets()) < loose.length;
    }

    /** Adds the moves by which a forgotten box comes into the room. */
    private void addEntries(long[] empty) {
        long[] outside = Bits.minus(Bits.minus(usable, empty), position.boxes);
        for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
            int step = board.step(direction);
            for (int w = 0; w < empty.length; w++) {
                position.moves[direction][w] |= outside[w]
                        & Bits.shifted(empty, w, step)
                        & problem.motion().movable(w, step, position.region, position.free);
            }
        }
    }

    private void citeChildren(long @Nullable [] inRoom) {
        Set<Integer> hints = new TreeSet<>();
        for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
            for (int box : Bits.squares(position.moves[direction])) {
                if (Bits.has(usable, box + board.step(direction))) {
                    Bits.copy(position.boxes, child.boxes);
                    Bits.move(child.boxes, box, box + board.step(direction));
                    // With no box named as the last to move, the rules look at all of them.
                    child.settle(problem.motion().playerAfter(box, board.step(direction)), Bits.NONE);
                    work.spend(Cost.RELAXATION_STEP, board.words());
                    hints.add(lemmas.cover(child, inRoom) + 1);
                }
            }
        }
        text.append(hints.isEmpty() ? "" : " by");
        hints.forEach(hint -> text.append(' ').append(hint));
    }

    private void claim(String rule) {
        text.append(' ').append(rule).append(" at");
        append(board.cell(position.player()));
        text.append(" boxes");
        board.cells(position.boxes).forEach(this::append);
    }

    private void list(String word, long[] squares) {
        if (!Bits.isEmpty(squares)) {
            text.append(' ').append(word);
            board.cells(squares).forEach(this::append);
        }
    }

    private void append(Cell cell) {
        text.append(' ').append(cell.row()).append(',').append(cell.col());
    }
}
