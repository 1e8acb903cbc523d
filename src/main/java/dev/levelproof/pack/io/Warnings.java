package dev.levelproof.pack.io;

/** Takes what a reader has to say about a line, such as a choice that it made there. */
@FunctionalInterface
public interface Warnings {
    void warn(int line, String message);
}
