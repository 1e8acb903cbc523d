package dev.levelproof.sokoban.deadlock;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.PulledLevel;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** Plays random steps on boards of one word to twenty, and compares with the definition, worked out box by box. */
class StuckBoxesTest {
    @Test
    void findsAllStuckBoxesAndNoOthers() {
        int placed = 0;
        int lost = 0;
        for (int seed = 0; seed < 150; seed++) {
            int width = 6 + seed % 70;
            Problem forward = Problem.forward(Board.of(
                    PulledLevel.random(seed, 6 + seed % 11, width, width).rows()));
            for (Problem problem : List.of(forward, forward.reversed())) {
                for (long[] stuck : play(problem, new SplittableRandom(seed))) {
                    boolean onTargets = Bits.isSubset(stuck, problem.targets());
                    placed += onTargets && !Bits.isEmpty(stuck) ? 1 : 0;
                    lost += onTargets ? 0 : 1;
                }
            }
        }
        assertThat(placed).isGreaterThan(100);
        assertThat(lost).isGreaterThan(100);
    }

    /** Like a search, it takes back a step that leaves a box stuck off target. */
    private static List<long[]> play(Problem problem, SplittableRandom random) {
        StuckBoxes stuckBoxes = new StuckBoxes(problem, Work.unlimited());
        Position position = new Position(problem);
        Position child = new Position(problem);
        position.set(problem.origins(), problem.firstPlayers()[0]);
        assertThat(stuckBoxes.of(position)).isEqualTo(byDefinition(problem, position));
        List<long[]> found = new ArrayList<>();
        boolean isAlive = Bits.isSubset(stuckBoxes.of(position), problem.targets());
        for (int i = 0; i < 40 && isAlive; i++) {
            position.findMoves();
            int direction = random.nextInt(Board.DIRECTIONS);
            int[] boxes = Arrays.stream(Bits.squares(position.moves[direction]))
                    .filter(box -> Bits.has(problem.stepsToLive()[direction], box))
                    .toArray();
            if (boxes.length > 0) {
                child.copy(position);
                child.step(boxes[random.nextInt(boxes.length)], direction);
                long[] stuck = stuckBoxes.of(child).clone();
                assertThat(stuck).isEqualTo(byDefinition(problem, child));
                found.add(stuck);
                if (Bits.isSubset(stuck, problem.targets())) {
                    position.copy(child);
                }
            }
        }
        return found;
    }

    private static long[] byDefinition(Problem problem, Position position) {
        Position rest = new Position(problem);
        long[] boxes = position.boxes.clone();
        for (boolean removed = true; removed; ) {
            removed = false;
            rest.set(boxes, position.player());
            for (int box : Bits.squares(rest.boxes)) {
                for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
                    int step = problem.board().step(direction);
                    if (Bits.has(rest.region, problem.motion().playerBefore(box, step))
                            && Bits.has(rest.free, problem.motion().room(box, step))
                            && Bits.has(problem.live(), box + step)) {
                        Bits.remove(boxes, box);
                        removed = true;
                    }
                }
            }
        }
        return boxes;
    }
}
