package dev.levelproof.job;

import dev.levelproof.judge.Judge;
import dev.levelproof.judge.LevelFault;
import dev.levelproof.judge.PackReview;
import dev.levelproof.judge.Policy;
import dev.levelproof.level.Result;
import dev.levelproof.store.CachedOutcome;
import dev.levelproof.store.StoredResult;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.springframework.batch.infrastructure.item.ItemProcessor;

/** Checks notes, pack-wide rules and the policy for every level of every run, whether its outcome is cached or not. */
final class Reviewer implements ItemProcessor<Harvest, Reviewer.Reviewed> {
    private final PackReview review;
    /** The levels that the review still holds back. */
    private final Deque<Item> held = new ArrayDeque<>();

    private final List<StoredResult> results = new ArrayList<>();

    /**
     * A harvest with the results that are now final.
     *
     * @param skipped how many of its levels belong to other shards
     */
    record Reviewed(Harvest harvest, List<StoredResult> results, List<LevelFault> faults, int skipped) {}

    Reviewer(Policy policy) {
        this.review = new PackReview(policy, this::accept);
    }

    @Override
    public Reviewed process(Harvest harvest) {
        List<LevelFault> faults = new ArrayList<>();
        int skipped = 0;
        for (Item item : harvest.inOrder()) {
            if (item.key == null) {
                skipped++;
            }
            try {
                review(item);
            } catch (LevelFault fault) {
                held.removeLastOccurrence(item);
                faults.add(fault);
            }
        }
        if (harvest.input() != null) {
            review.finish();
        }
        Reviewed reviewed = new Reviewed(harvest, List.copyOf(results), faults, skipped);
        results.clear();
        return reviewed;
    }

    private void review(Item item) {
        CachedOutcome answer = item.answer;
        if (item.fault != null) {
            throw item.fault;
        } else if (answer == null) {
            review.addForeign(item.level);
        } else {
            held.add(item);
            review.add(Judge.review(item.level, answer.outcome(), item.cached, item.cached ? 0 : answer.seconds()));
        }
    }

    private void accept(Result result) {
        Item item = held.remove();
        CachedOutcome answer = Objects.requireNonNull(item.answer);
        results.add(new StoredResult(
                item.ordinal, result, answer.key().fingerprint(), answer.judgedIn(), answer.seconds()));
    }
}
