package dev.levelproof;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.judge.Judge;
import dev.levelproof.judge.engine.Engines;
import dev.levelproof.judge.policy.PackReview;
import dev.levelproof.judge.policy.Policy;
import dev.levelproof.level.FailOn;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Result;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.level.rule.Rule;
import dev.levelproof.pack.LevelStream;
import dev.levelproof.pack.Packs;
import dev.levelproof.pack.ReadOptions;
import dev.levelproof.sokoban.SokobanEngine;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The sample packs are the first thing that a new user sees. */
final class SokobanSamplesTest {

    @Test
    void theGameIsCleanAndRisesInDifficulty() {
        List<Result> results = judge("input-levels/harbour.sok", "input-levels/night-shift.sok");

        assertThat(results).hasSize(30).allSatisfy(result -> {
            assertThat(result.verdict()).isEqualTo(Verdict.SOLVED);
            assertThat(result.findings()).isEmpty();
            assertThat(result.level().title()).isNotBlank();
        });
        double[] scores = results.stream()
                .mapToDouble(
                        result -> requireNonNull(result.outcome().difficulty()).score())
                .toArray();
        // A few points mean little, so neighbours may swap, but each five levels are harder than the five before.
        for (int i = 1; i < scores.length; i++) {
            assertThat(scores[i]).isGreaterThan(scores[i - 1] - 6);
        }
        assertThat(IntStream.range(0, 6)
                        .mapToDouble(
                                i -> Arrays.stream(scores, 5 * i, 5 * i + 5).sum())
                        .toArray())
                .isSorted();
    }

    @Test
    void theRejectsShowEverySokobanRuleAndFailNothing() {
        List<Result> results = judge("input-levels/rejects.sok");

        assertThat(results).noneMatch(FailOn.ERROR::isReachedBy);
        assertThat(results)
                .flatMap(Result::findings)
                .map(Finding::rule)
                .containsAll(new SokobanEngine()
                        .rules().stream()
                                .filter(rule -> rule.optIn() == null)
                                .map(Rule::id)
                                .toList())
                .contains("unsolvable", "no-player", "several-players", "unknown-symbol", "bad-note", "too-large")
                .contains("unsupported-game", "ambiguous-game", "wrong-par", "duplicate", "difficulty-spike");
        assertThat(results)
                .filteredOn(result -> result.verdict().isLost())
                .allMatch(
                        result -> requireNonNull(result.outcome().explanation()).repair() != null);
    }

    private static List<Result> judge(String... paths) {
        List<Result> results = new ArrayList<>();
        PackReview review = new PackReview(Policy.DEFAULT, results::add);
        SolveOptions options = SolveOptions.of(Budget.ofEffort(1_000_000), Optimize.AUTO);
        try (LevelStream levels = Packs.open(
                List.of(paths), ReadOptions.of(Engines.notations()), InputStream.nullInputStream(), message -> {})) {
            for (Level level = levels.next(); level != null; level = levels.next()) {
                review.add(Judge.judge(level, options), List.of());
            }
        }
        review.finish();
        return results;
    }
}
