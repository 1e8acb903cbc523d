package dev.levelproof.judge.loop;

/** Counts the wanted levels as they are judged, in any order. */
public interface ProgressListener {
    ProgressListener NONE = new ProgressListener() {};

    default void advance(long levels) {}

    /** The input has ended, with so many levels still to judge. */
    default void remaining(long levels) {}
}
