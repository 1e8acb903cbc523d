package dev.levelproof.job;

import dev.levelproof.judge.LevelFault;
import dev.levelproof.level.Result;

/** Follows a job as it runs. All calls come from the thread that started the job. */
public interface Audience {
    /** A sentence of news, such as that the job goes on with a run that was interrupted. */
    void tell(String news);

    /** So many more levels of this shard have been judged, in any order. */
    void advanced(int levels);

    /** The next result in input order. Its outcome is committed. */
    void result(Result result);

    /** There are no more results for the moment. */
    void paused();

    /** A level that belongs to another shard. */
    void skipped();

    /** A level that Levelproof itself failed on. */
    void fault(LevelFault fault);
}
