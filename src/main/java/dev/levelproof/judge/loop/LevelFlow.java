package dev.levelproof.judge.loop;

import dev.levelproof.judge.CertificateFolder;
import dev.levelproof.judge.engine.LevelFault;
import dev.levelproof.judge.policy.DesignReview;
import dev.levelproof.level.Certification;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Verdict;
import java.time.Duration;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Takes each wanted level through the steps that need no other level: cache, history, search, certificate and design
 * review. A step hands the level to the next at once, or when the judges reply, so levels come out in any order.
 */
final class LevelFlow {
    /** A level that has passed all the steps. */
    record Examined(
            LevelTask task, Judgement judgement, @Nullable Certification certification, List<Finding> design) {}

    /** Gets each level exactly once. */
    interface Outlet {
        void examined(Examined level);

        void failed(LevelTask task, LevelFault fault);
    }

    private record Waiting(LevelTask task, Consumer<Reply> nextStep) {}

    private final Cache cache;
    private final History history;
    private final Judges judges;
    private final DesignReview design;
    private final Outlet outlet;
    private final IdentityHashMap<Request, Waiting> waiting = new IdentityHashMap<>();
    private @Nullable CertificateFolder certificates;

    LevelFlow(Cache cache, Judges judges, DesignReview design, Outlet outlet) {
        this.cache = cache;
        this.history = cache.history();
        this.judges = judges;
        this.design = design;
        this.outlet = outlet;
    }

    void certifyInto(@Nullable CertificateFolder folder) {
        certificates = folder;
    }

    /** How many levels are with the judges. */
    int waiting() {
        return waiting.size();
    }

    void start(List<LevelTask> tasks) {
        Iterator<Cache.Entry> entries = cache.lookUp(tasks).iterator();
        for (LevelTask read : tasks) {
            Cache.Entry entry = entries.next();
            LevelTask task = history.recall(read, entry.best()).orElse(read);
            Judgement cached = entry.answerFor(task.level());
            if (cached == null) {
                search(task, entry);
            } else {
                certify(task, entry, cached);
            }
        }
    }

    /** Moves on the levels for which the judges have replied, and tells whether there were any. */
    boolean collect(Duration longestWait) {
        List<Reply> replies = waiting.isEmpty() ? List.of() : judges.take(longestWait);
        for (Reply reply : replies) {
            Waiting level = Objects.requireNonNull(waiting.remove(reply.request()));
            if (!(reply instanceof Reply.Failed failed)) {
                level.nextStep().accept(reply);
            } else if (failed.fault().getCause() instanceof CertificateFolder.Unwritable unwritable) {
                throw unwritable;
            } else {
                outlet.failed(level.task(), failed.fault());
            }
        }
        return !replies.isEmpty();
    }

    /** A level that stays unknown and only then gets its earlier version has one more search, which that guides. */
    private void search(LevelTask task, Cache.Entry before) {
        ask(task, new Request.Search(task), Reply.Searched.class, reply -> {
            Cache.Entry entry = before.add(reply.judgement());
            Judgement best = Objects.requireNonNull(entry.best());
            Optional<LevelTask> recalled = history.recall(task, best);
            if (recalled.isPresent()
                    && history.guidesSearches()
                    && best.outcome().verdict() == Verdict.UNKNOWN) {
                search(recalled.get(), entry);
            } else {
                certify(recalled.orElse(task), entry, best);
            }
        });
    }

    private void certify(LevelTask task, Cache.Entry entry, Judgement judgement) {
        if (certificates == null || !judgement.outcome().verdict().isLost()) {
            review(task, entry, judgement, null);
            return;
        }
        Request request = new Request.Certify(
                task.level(), certificates, check -> entry.findingsOf(check).isPresent());
        ask(task, request, Reply.Certified.class, reply -> {
            if (reply.made() != null) {
                entry.add(reply.made(), List.of());
            }
            review(task, entry, judgement, reply.certification());
        });
    }

    private void review(LevelTask task, Cache.Entry entry, Judgement judgement, @Nullable Certification certification) {
        Consumer<List<Finding>> finish = found -> outlet.examined(new Examined(task, judgement, certification, found));
        List<String> rules = design.rulesFor(task.level(), judgement.outcome().verdict());
        if (rules.isEmpty()) {
            finish.accept(List.of());
            return;
        }
        CacheableCheck check = CacheableCheck.review(task.level(), rules);
        Optional<List<Finding>> cached = entry.findingsOf(check);
        if (cached.isPresent()) {
            finish.accept(cached.get());
            return;
        }
        ask(task, new Request.Review(task.level(), rules), Reply.Reviewed.class, reply -> {
            entry.add(check, reply.findings());
            finish.accept(reply.findings());
        });
    }

    private <R extends Reply> void ask(LevelTask task, Request request, Class<R> kind, Consumer<R> nextStep) {
        waiting.put(request, new Waiting(task, reply -> nextStep.accept(kind.cast(reply))));
        judges.submit(request);
    }
}
