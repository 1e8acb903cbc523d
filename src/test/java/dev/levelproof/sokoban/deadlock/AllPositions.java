package dev.levelproof.sokoban.deadlock;

import dev.levelproof.search.Bits;
import dev.levelproof.search.PositionTable;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.moves.Step;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/** Every position that a problem can reach without a box on a dead square, and which of them can be won. */
final class AllPositions {
    private final Problem problem;
    private final PositionTable table;
    /** For each position, the step that first reached it. */
    private final List<Long> steps = new ArrayList<>();

    private final List<List<Integer>> parents = new ArrayList<>();
    private final BitSet winnable = new BitSet();
    private final boolean isWhole;

    AllPositions(Problem problem, int most) {
        this.problem = problem;
        table = new PositionTable(problem.board().words(), Work.unlimited());
        Position position = new Position(problem);
        for (int player : problem.firstPlayers()) {
            position.set(problem.origins(), player);
            enter(position, null);
        }
        for (int node = 0; node < size() && size() <= most; node++) {
            expand(node);
        }
        isWhole = size() <= most;
        Deque<Integer> pending = new ArrayDeque<>(winnable.stream().boxed().toList());
        while (!pending.isEmpty()) {
            for (int parent : parents.get(pending.pop())) {
                if (!winnable.get(parent)) {
                    winnable.set(parent);
                    pending.push(parent);
                }
            }
        }
    }

    private void expand(int node) {
        Position from = position(node);
        from.findMoves();
        Position child = new Position(problem);
        for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
            for (int box : Bits.squares(from.moves[direction])) {
                Bits.copy(from.boxes, child.boxes);
                child.step(box, direction);
                if (Bits.isSubset(child.boxes, problem.live())) {
                    parents.get(enter(child, Step.of(node, box, direction))).add(node);
                }
            }
        }
    }

    private int enter(Position position, Long step) {
        int node = table.intern(position.boxes, position.regionId(), 0);
        if (node == steps.size()) {
            steps.add(step);
            parents.add(new ArrayList<>());
            winnable.set(node, position.isFinal());
        }
        return node;
    }

    /** False if there were too many, and then nothing else holds. */
    boolean isWhole() {
        return isWhole;
    }

    int size() {
        return table.size();
    }

    boolean canBeWon(int node) {
        return winnable.get(node);
    }

    /** A position as a search meets it, just after a step. */
    Position position(int node) {
        Position position = new Position(problem);
        Long step = steps.get(node);
        table.loadPieces(step == null ? node : Step.node(step), position.boxes);
        if (step == null) {
            position.settle(table.player(node), Bits.NONE);
        } else {
            position.step(Step.box(step), Step.direction(step));
        }
        return position;
    }
}
