package dev.levelproof.judge.loop;

import dev.levelproof.judge.engine.LevelFault;
import dev.levelproof.level.Certification;
import dev.levelproof.level.Finding;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What came of a {@link Request}. */
public sealed interface Reply {
    Request request();

    record Searched(Request request, Judgement judgement) implements Reply {}

    record Reviewed(Request request, List<Finding> findings) implements Reply {}

    /** With what a cache may now remember, if there is anything new. */
    record Certified(
            Request request,
            Certification certification,
            @Nullable CacheableCheck made) implements Reply {}

    record Failed(Request request, LevelFault fault) implements Reply {}

    /** Does a request's work on the calling thread. Whatever that throws costs only the request's own level. */
    static Reply to(Request request, Supplier<Reply> work) {
        try {
            return work.get();
        } catch (LevelFault fault) {
            return new Failed(request, fault);
        } catch (RuntimeException | Error e) {
            return new Failed(request, new LevelFault(request.level(), e));
        }
    }
}
