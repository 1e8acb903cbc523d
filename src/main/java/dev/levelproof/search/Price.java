package dev.levelproof.search;

/** What an operation is charged to {@link Work}. Each game keeps a price list of its own. */
@FunctionalInterface
public interface Price {
    /** The ticks for one operation of a size, in whatever unit the price names. */
    long ticks(long size);
}
