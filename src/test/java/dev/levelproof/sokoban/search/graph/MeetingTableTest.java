package dev.levelproof.sokoban.search.graph;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;
import java.util.List;
import org.junit.jupiter.api.Test;

class MeetingTableTest {
    private static final List<String> ROWS = List.of("#########", "#@$    .#", "#########");
    private static final int RIGHT = 1;
    private static final int LEFT = 3;

    private final Problem forward = Problem.forward(Board.of(ROWS));
    private final MeetingTable meetings = new MeetingTable(1 << 16);
    private final SearchGraph pusher = new SearchGraph(forward, Work.unlimited());
    private final SearchGraph puller = new SearchGraph(forward, Work.unlimited());

    private static int step(SearchGraph graph, Problem problem, int direction, int steps) {
        Position position = new Position(problem);
        int node = graph.roots(problem)[0];
        graph.load(node, position);
        for (int i = 0; i < steps; i++) {
            position.step(Bits.first(position.boxes), direction);
            node = graph.visit(position, node);
        }
        return node;
    }

    @Test
    void theHalvesOfTwoThreadsAreJoined() {
        pusher.exchange(meetings, 0);
        puller.exchange(meetings, MeetingTable.MOST_THREADS - 1);

        step(puller, forward.reversed(), LEFT, 3);
        step(pusher, forward, RIGHT, 2);
        assertThat(pusher.hasSolution() || puller.hasSolution()).isFalse();
        puller.exchange(meetings, MeetingTable.MOST_THREADS - 1);

        assertThat(puller.solution().toLurd(forward.board())).isEqualTo("RRRRR");
    }

    @Test
    void aMatchByChanceIsNoMeeting() {
        step(puller, forward.reversed(), LEFT, 2);

        meetings.send(1, pusher.lineTo(step(pusher, forward, RIGHT, 2)));
        puller.exchange(meetings, 1);

        assertThat(puller.hasSolution()).isFalse();
    }

    @Test
    void onlyAnotherThreadInTheOtherDirectionMatches() {
        long hash = 0x123456789ABCDEFL;

        assertThat(meetings.enter(hash, false, 3)).isNegative();
        assertThat(meetings.enter(hash, false, 5)).isNegative();
        assertThat(meetings.enter(hash, true, 7)).isEqualTo(5);
        assertThat(meetings.enter(hash, false, 7)).isNegative();
        assertThat(meetings.enter(hash ^ (1 << 20), true, 2)).isNegative();
    }
}
