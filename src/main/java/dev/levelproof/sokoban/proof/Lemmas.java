package dev.levelproof.sokoban.proof;

import dev.levelproof.search.Bits;
import dev.levelproof.search.PositionTable;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.problem.Matching;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.deadlock.Pruner;
import org.jspecify.annotations.Nullable;

/**
 * The lemmas of a certificate, numbered from 0 as they are first needed. Asked to cover a lost position, it names the
 * most general lemma that it can: one that it has, the few boxes that a pruning rule objects to, or a position of the
 * search that found the proof. Failing those, the position becomes a lemma itself.
 */
final class Lemmas {
    private static final long PRUNED = 1;

    private final Problem problem;
    private final Board board;
    private final Work work;
    private final Pruner pruner;
    private final int allBoxes;

    /** A room's lemma is told from a group's by the board's size added to its player. */
    private final PositionTable table;

    private final SubsetIndex groups;
    private final PositionTable searched;
    private final SubsetIndex searchedIndex;
    private @Nullable Matching matching;

    Lemmas(Problem problem, Pruner pruner, Work work) {
        this.problem = problem;
        this.pruner = pruner;
        this.work = work;
        board = problem.board();
        allBoxes = Bits.count(problem.origins());
        table = new PositionTable(board.words(), work);
        groups = new SubsetIndex(board, work);
        searched = new PositionTable(board.words(), work);
        searchedIndex = new SubsetIndex(board, work);
    }

    /**
     * Offers a position that is proved lost. It becomes a lemma only if needed, and if it holds none offered before.
     */
    void offer(Position lost) {
        if (searchedIndex.find(lost) == SubsetIndex.ABSENT) {
            searchedIndex.add(lost, searched.intern(lost.boxes, lost.regionId(), 0));
        }
    }

    int size() {
        return table.size();
    }

    void load(int lemma, Position into) {
        table.loadPieces(lemma, into.boxes);
        into.settle(table.player(lemma) % board.size(), Bits.NONE);
    }

    boolean isRoom(int lemma) {
        return table.player(lemma) >= board.size();
    }

    boolean isPruned(int lemma) {
        return table.tag(lemma) == PRUNED;
    }

    /**
     * The number of a lemma that covers a lost position, which is changed.
     *
     * @param room the zone of the room that the position belongs to, if it does
     */
    int cover(Position position, long @Nullable [] room) {
        int known = table.find(position.boxes, position.regionId());
        known = known != PositionTable.ABSENT ? known : groups.find(position);
        if (known != SubsetIndex.ABSENT) {
            return known;
        }
        if (narrowToPruned(position)) {
            return addGroup(position, PRUNED);
        }
        int found = searchedIndex.find(position);
        if (found != SubsetIndex.ABSENT) {
            searched.loadPieces(found, position.boxes);
            position.settle(position.player(), Bits.NONE);
            return addGroup(position, narrowToPruned(position) ? PRUNED : 0);
        }
        if (room != null && !Bits.isSubset(position.boxes, room)) {
            Bits.and(position.boxes, room, position.boxes);
            position.settle(position.player(), Bits.NONE);
            return cover(position, room);
        }
        return room == null
                ? addGroup(position, 0)
                : table.intern(position.boxes, board.size() + position.regionId(), 0);
    }

    private int addGroup(Position position, long tag) {
        int lemma = table.intern(position.boxes, position.regionId(), tag);
        if (Bits.count(position.boxes) < allBoxes) {
            groups.add(position, lemma);
        }
        return lemma;
    }

    /** If a pruning rule proves the position lost, takes away every box that it can do without. */
    private boolean narrowToPruned(Position position) {
        int player = position.player();
        if (!pruner.prunes(position)) {
            return narrowToCrowded(position);
        }
        for (int box = Bits.first(position.boxes); box != Bits.NONE; box = Bits.next(position.boxes, box)) {
            Bits.remove(position.boxes, box);
            position.settle(player, Bits.NONE);
            if (Bits.isEmpty(position.boxes) || !pruner.prunes(position)) {
                Bits.add(position.boxes, box);
            }
        }
        position.settle(player, Bits.NONE);
        return true;
    }

    private boolean narrowToCrowded(Position position) {
        int count = Bits.count(position.boxes);
        if (count != allBoxes || !problem.hasDistanceTable()) {
            // A room may let in more boxes than there are targets.
            return count > allBoxes;
        }
        matching = matching != null ? matching : new Matching(problem, work);
        if (matching.cost(position.boxes, position.player()) != Matching.IMPOSSIBLE) {
            return false;
        }
        position.set(matching.crowdedBoxes(), position.player());
        return true;
    }
}
