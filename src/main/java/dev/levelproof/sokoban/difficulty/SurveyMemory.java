package dev.levelproof.sokoban.difficulty;

import dev.levelproof.search.BucketQueue;
import dev.levelproof.search.Work;

/**
 * The tables that a survey begins with. Most surveys never outgrow them and take under a millisecond, of which fresh
 * memory would cost a good part, so a thread keeps one set. A new survey ends the use of the one before.
 */
final class SurveyMemory {
    private static final int POSITIONS = 4096;
    private static final int PUSHES = 8192;

    final int[] positionRecords = new int[POSITIONS * PushGraph.POSITION_INTS];
    final int[] pushRecords = new int[PUSHES * PushGraph.PUSH_INTS];
    final BucketQueue frontier = new BucketQueue(Work.unlimited());

    // For a survey of one word.
    final int[] slots = new int[4 * POSITIONS];
    final long[] positions = new long[slots.length];
}
