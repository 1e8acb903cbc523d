package dev.levelproof.report;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Result;
import dev.levelproof.level.Source;
import java.util.List;

/** The parts of a result that are worked out for a reader, as {@link JsonlWriter} gives them. */
public final class ResultText {
    private ResultText() {}

    /** Each at its line of the file, and without its cells. */
    public static List<Finding> findings(Result result) {
        Source source = result.level().source();
        return result.findings().stream()
                .map(own -> new Finding(
                        own.rule(), own.severity(), own.message(), List.of(), Text.lineOf(source, own), own.excuse()))
                .toList();
    }

    /** Why the level is lost, and how to repair it. */
    public static List<String> advice(Result result) {
        return Diagnostics.explanation(result);
    }
}
