package dev.levelproof.sokoban.deadlock;

import dev.levelproof.sokoban.board.problem.Position;
import java.util.function.Consumer;

/** A rule that adds to the {@link KnownPatterns}. */
interface PatternFinder extends PruningRule {
    /** Repeats the proof of each of its patterns, and hands over the positions that it shows to be lost. */
    void forEachLost(Consumer<Position> action);
}
