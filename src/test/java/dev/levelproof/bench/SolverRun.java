package dev.levelproof.bench;

import java.util.Locale;

/**
 * One search of one level, and a line of a file of results.
 *
 * @param strategy the one that settled the level, or {@link #UNSETTLED}
 * @param ticks those of the level's own thread, as are the nodes
 */
record SolverRun(String level, int seed, String strategy, double seconds, long ticks, long nodes) {
    static final String UNSETTLED = "-";

    boolean settled() {
        return !strategy.equals(UNSETTLED);
    }

    String format() {
        return String.format(Locale.ROOT, "%s\t%d\t%s\t%.4f\t%d\t%d", level, seed, strategy, seconds, ticks, nodes);
    }

    static SolverRun parse(String line) {
        String[] fields = line.split("\t");
        return new SolverRun(
                fields[0],
                Integer.parseInt(fields[1]),
                fields[2],
                Double.parseDouble(fields[3]),
                Long.parseLong(fields[4]),
                Long.parseLong(fields[5]));
    }
}
