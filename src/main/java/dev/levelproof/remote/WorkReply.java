package dev.levelproof.remote;

import dev.levelproof.judge.engine.LevelFault;
import dev.levelproof.judge.loop.Judgement;
import dev.levelproof.judge.loop.Reply;
import dev.levelproof.judge.loop.Request;
import dev.levelproof.level.Finding;
import dev.levelproof.store.CachedOutcome;
import java.util.List;

/** What a worker made of the {@link WorkOrder} with the same numbers. */
record WorkReply(long executionId, long ticket, Content content) {
    sealed interface Content {
        Reply asReplyTo(Request request);
    }

    /** A whole entry, so that it can enter the cache even if its manager is gone. */
    record Searched(CachedOutcome entry) implements Content {
        @Override
        public Reply asReplyTo(Request request) {
            return new Reply.Searched(request, new Judgement(entry.outcome(), entry.budget(), entry.seconds()));
        }
    }

    record Reviewed(List<Finding> findings) implements Content {
        @Override
        public Reply asReplyTo(Request request) {
            return new Reply.Reviewed(request, findings);
        }
    }

    record Failed(String message) implements Content {
        @Override
        public Reply asReplyTo(Request request) {
            return new Reply.Failed(request, new LevelFault(message));
        }
    }
}
