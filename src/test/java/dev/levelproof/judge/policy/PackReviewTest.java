package dev.levelproof.judge.policy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Difficulty;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Result;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Source;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.rule.OptIn;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackReviewTest {
    private final List<Result> out = new ArrayList<>();
    private final PackReview review = new PackReview(Policy.DEFAULT, out::add);

    /** A figure is a difficulty, ? an unknown level, x a lost one, and / starts another pack. */
    @ParameterizedTest
    @CsvSource({
        "10 12 40 14 16,       3",
        "10 20.1 40.1 14 16,   3",
        "10 20.2 40.1 14 16,   ''",
        "10 30 50 70 90,       ''",
        "10 10 60 60 60,       ''",
        "60 10 10 60 10 10 60, 1 4",
        "60 10,                ''",
        "10 10 60 ? 10,        ''",
        "10 x 60 x 10,         3",
        "10 10 / 60 / 10 10,   ''",
    })
    void aSpikeStandsABandAboveAllItsNeighbours(String pack, String spikes) {
        reviewAll(review, pack);
        assertThat(having("difficulty-spike")).isEqualTo(spikes);
    }

    @ParameterizedTest
    @CsvSource({
        "50 52 20 54 56,       3",
        "50 40.1 20.1 54 56,   3",
        "50 40 20.1 54 56,     ''",
        "10 30 50 70 90,       ''",
        "10 60 60 10 60 60 10, 4 7",
        "60 60 10 ? 60,        ''",
        "60 60 / 10 60 60,     ''",
    })
    void aDipLiesABandBelowAllItsNeighboursAndIsReportedOnlyWhenAskedFor(String pack, String dips) {
        reviewAll(review, pack);
        assertThat(having("difficulty-dip")).isEmpty();

        out.clear();
        reviewAll(new PackReview(Policy.DEFAULT.withOptIns(Set.of(OptIn.REVIEW)), out::add), pack);
        assertThat(having("difficulty-dip")).isEqualTo(dips);
    }

    /** A figure alone is a one-level file of the folder w, and one after p is a level of a larger pack in it. */
    @ParameterizedTest
    @CsvSource({
        "10 12 40 14 16,             3",
        "10 12 40 p70 p75 14 16,     3",
        "10 12 40 14 p10 p10 45,     ''",
        "45 p10 p10 12 40 14 16,     ''",
        "10 12 40 p10 p10,           ''",
        "70 70 p10 p50 p10 p10 70,   4",
    })
    void aWorldIsOneCurveThoughOtherPacksStandBetweenItsFiles(String levels, String spikes) {
        int index = 0;
        for (String token : levels.split(" ", -1)) {
            index++;
            Level level = token.startsWith("p")
                    ? corridor("w/pack", index)
                    : corridor("w/" + index, index).inWorld("w");
            review.add(result(level, token.replace("p", "")), List.of());
        }
        review.finish();

        assertThat(out).hasSize(index).isSortedAccordingTo((a, b) -> indexOf(a) - indexOf(b));
        assertThat(having("difficulty-spike")).isEqualTo(spikes);
    }

    @Test
    void aPossibleSpikeWaitsForItsWorldOnlySoLong() {
        review.add(result(corridor("w/1", 1).inWorld("w"), "90"), List.of());
        Level other = corridor("w/pack", 1);
        for (int index = 1; index <= Curves.LONGEST_GAP + 1; index++) {
            assertThat(out).isEmpty();
            review.addForeign(other.withSource(new Source("w/pack", index, index, 0)));
        }
        assertThat(out).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({
        "30 40 50 60 / 10 20 30 35,                8",
        "30 40 50 60 / 10 20 30 35 / 50 60 70 80,  8",
        "30 40 50 60 / 5 / 10 20 30 35,            9",
        "30 40 50 60 / 10 20 x x 30 35 x,          11",
        "30 40 50 60 / 10 30.1 31 35,              ''",
        "30 40 50 60 / 10 20 45 70,                ''",
        "30 40 50 60 / 10 20 30 35 ? ?,            ''",
        "30 40 50 60 / 10 20 30,                   ''",
        "40 50 60 / 10 20 30 35,                   ''",
        "10 20 30 35 / 30 40 50 60,                ''",
    })
    void aClearlyEasierWorldIsNotedOnItsLastLevelWhenAskedFor(String worlds, String noted) {
        reviewAll(review, worlds);
        assertThat(having("easier-world")).isEmpty();

        out.clear();
        reviewAll(new PackReview(Policy.DEFAULT.withOptIns(Set.of(OptIn.REVIEW)), out::add), worlds);
        assertThat(having("easier-world")).isEqualTo(noted);
    }

    @Test
    void aLargeWorldIsJudgedByItsWholeLength() {
        String rising = "10 ".repeat(100) + "60 ".repeat(200);
        reviewAll(
                new PackReview(Policy.DEFAULT.withOptIns(Set.of(OptIn.REVIEW)), out::add),
                rising + "/ " + rising + "/ 30 30 30 30");
        assertThat(having("easier-world")).isEqualTo("604");
    }

    private void reviewAll(PackReview review, String pack) {
        String name = "a";
        int index = 0;
        for (String token : pack.split(" ", -1)) {
            if (token.equals("/")) {
                name += "a";
            } else {
                review.add(result(corridor(name, ++index), token), List.of());
            }
        }
        review.finish();

        assertThat(out).hasSize(index).isSortedAccordingTo((a, b) -> indexOf(a) - indexOf(b));
    }

    @Test
    void onlyAPossibleSpikeIsHeldBack() {
        review.add(result(corridor("a", 1), "10"), List.of());
        review.add(result(corridor("a", 2), "25"), List.of());
        assertThat(out).hasSize(2);

        review.add(result(corridor("a", 3), "70"), List.of());
        assertThat(out).hasSize(2);

        review.add(result(corridor("a", 4), "65"), List.of());
        assertThat(out).hasSize(4);
    }

    @Test
    void anotherShardsLevelsCountAsNeighboursAndAsOriginals() {
        review.addForeign(corridor("a", 1));
        review.add(result(corridor("a", 2), "90"), List.of());
        review.addForeign(corridor("a", 3));
        review.add(result(corridor("b", 1), "5"), List.of());
        review.finish();

        assertThat(having("difficulty-spike")).isEqualTo("2");
        assertThat(out).hasSize(2);
        assertThat(out.get(1).findings())
                .extracting(Finding::message)
                .containsExactly("the same puzzle as level 1 at a:10");
    }

    private String having(String rule) {
        return out.stream()
                .filter(result -> result.findings().stream()
                        .anyMatch(finding -> finding.rule().equals(rule)))
                .map(result -> Integer.toString(indexOf(result)))
                .collect(Collectors.joining(" "));
    }

    private static int indexOf(Result result) {
        return result.level().source().index();
    }

    private static Level corridor(String pack, int index) {
        String wall = "#".repeat(index + 5);
        List<String> rows = List.of(wall, "#@$" + " ".repeat(index) + ".#", wall);
        Source source = new Source(pack, index, 10 * index, 0);
        return new Level(source, null, Game.SOKOBAN, true, rows, List.of(), List.of(), List.of());
    }

    private static Result result(Level level, String token) {
        Outcome outcome = switch (token) {
            case "?" -> Outcome.of(Verdict.UNKNOWN, List.of());
            case "x" -> Outcome.of(Verdict.UNSOLVABLE, List.of());
            default ->
                Outcome.solved(new Solution.Moves("R", null), List.of())
                        .withDifficulty(new Difficulty(Double.parseDouble(token), List.of()));
        };
        return new Result(level, outcome, List.of(), false, 0);
    }
}
