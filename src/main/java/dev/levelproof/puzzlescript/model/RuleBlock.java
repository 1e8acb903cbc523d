package dev.levelproof.puzzlescript.model;

import java.util.List;
import java.util.stream.Stream;

/**
 * Rule groups that run in order. A group is a list of rules that is repeated until none of them changes anything.
 *
 * @param loop whether the groups stand between {@code startloop} and {@code endloop}, and so are repeated likewise
 */
public record RuleBlock(List<List<Rewrite>> groups, boolean loop) {

    /** A group that is still changing things after this many passes is left, and play goes on. */
    public static final int GROUP_PASSES = 200;

    /**
     * How often the loops of the early rules may go back to their start in one turn, all told. When one would do so
     * again, the rest of the early rules are passed over. The same holds for the late rules.
     */
    public static final int LOOP_REPEATS = 200;

    public Stream<Rewrite> rules() {
        return groups.stream().flatMap(List::stream);
    }
}
