package dev.levelproof.level;

import java.util.List;

/**
 * The heap that a value takes, roughly. A level may be ten thousand times the size of another, so whatever holds many
 * of them is bounded by these bytes and not by a count alone.
 */
public final class Footprint {
    /** What one buffer between two stages may hold. It takes a single value of any size. */
    public static final long BUFFER = Math.min(Runtime.getRuntime().maxMemory() / 32, 64L << 20);

    /** What is stored and read back as one. What is written must not depend on the heap, so this does not. */
    public static final long BLOCK = 8L << 20;

    private static final int OBJECT = 32;
    private static final int STRING = 48;

    private Footprint() {}

    /** It is shared, so whatever holds many levels counts each of their mechanics once. */
    public static long of(Mechanics mechanics) {
        return of(mechanics.text());
    }

    /** Without its mechanics. */
    public static long of(Level level) {
        long bytes = 10 * OBJECT + of(level.faults()) + of(level.remarks());
        for (String row : level.rows()) {
            bytes += of(row);
        }
        ObjectGrid objects = level.objects();
        for (String line : objects == null ? List.<String>of() : objects.lines()) {
            bytes += of(line);
        }
        for (Note note : level.notes()) {
            bytes += OBJECT + of(note.key()) + of(note.value());
        }
        for (StoredSolution solution : level.solutions()) {
            bytes += OBJECT + of(solution.title()) + of(solution.moves());
        }
        return bytes;
    }

    public static long of(Outcome outcome) {
        long bytes = 10 * OBJECT + of(outcome.findings());
        Solution solution = outcome.solution();
        bytes += solution == null
                ? 0
                : solution.match(moves -> of(moves.lurd()), Footprint::of, inputs -> of(inputs.text()));
        Explanation explanation = outcome.explanation();
        Explanation.Repair repair = explanation == null ? null : explanation.repair();
        return bytes + (repair == null ? 0 : of(repair.solution()));
    }

    public static long of(Result result) {
        return of(result.level()) + of(result.outcome()) + of(result.findings());
    }

    public static long of(List<Finding> findings) {
        long bytes = 0;
        for (Finding finding : findings) {
            bytes += of(finding.message()) + OBJECT * (2L + finding.cells().size());
            bytes += finding.solution() == null ? 0 : of(finding.solution());
        }
        return bytes;
    }

    private static long of(Solution.Plan plan) {
        long bytes = 0;
        for (Solution.Route route : plan.routes()) {
            bytes += 2 * OBJECT + of(route.lastWalk());
            for (Solution.Bomb bomb : route.bombs()) {
                bytes += 2 * OBJECT + of(bomb.walk()) + of(bomb.retreat());
            }
        }
        return bytes;
    }

    private static long of(String text) {
        return STRING + 2L * text.length();
    }
}
