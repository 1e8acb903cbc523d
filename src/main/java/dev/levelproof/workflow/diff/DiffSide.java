package dev.levelproof.workflow.diff;

import dev.levelproof.report.diff.Snapshot;
import java.util.List;

/** One argument of {@code diff}. */
interface DiffSide {
    /** Every level, in input order. */
    List<Snapshot> all();
}
