package dev.levelproof.report;

import dev.levelproof.level.Result;
import java.io.IOException;

/** Writes a run in one format. It neither flushes nor closes what it writes to. */
public interface ResultWriter {

    /** Takes the next result, in input order. */
    void write(Result result) throws IOException;

    /** Ends the document. It is not called for a run that was cut short. */
    default void finish(Summary summary) throws IOException {}
}
