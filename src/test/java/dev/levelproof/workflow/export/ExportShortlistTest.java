package dev.levelproof.workflow.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Difficulty;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ExportShortlistTest {
    /** Forty trivial levels, twenty medium ones and two for experts. */
    private static List<Integer> sample(long limit, IntUnaryOperator inputOrder) {
        ExportShortlist shortlist = new ExportShortlist(new ExportSelection(
                List.of(),
                null,
                new ExportFilter(null, false, Set.of(), Set.of(), List.of()),
                false,
                ExportSelection.Order.EASIEST,
                limit,
                ExportSelection.Sample.BAND,
                false,
                ExportFormat.SOK));
        IntStream.range(0, 62)
                .map(inputOrder)
                .forEach(i -> shortlist.offer(
                        Level.of(Game.SOKOBAN, List.of("#".repeat(i + 1))),
                        null,
                        new Difficulty((i < 40 ? 0 : i < 60 ? 40 : 80) + i / 10.0, List.of()),
                        Map.of()));
        return shortlist.chosen().stream()
                .map(entry -> entry.level().rows().get(0).length() - 1)
                .toList();
    }

    @Test
    void whatASmallBandLacksIsSharedAmongTheOthers() {
        List<Integer> chosen = sample(12, i -> i);
        assertThat(chosen.subList(0, 5)).allMatch(i -> i < 40).anyMatch(i -> i >= 5);
        assertThat(chosen.subList(5, 10)).allMatch(i -> i >= 40 && i < 60);
        assertThat(chosen.subList(10, chosen.size())).containsExactly(60, 61);
        assertThat(sample(100, i -> i)).hasSize(62);
    }

    @Test
    void theSampleDoesNotDependOnTheOrderOfTheInput() {
        assertThat(sample(12, i -> 61 - i)).containsExactlyInAnyOrderElementsOf(sample(12, i -> i));
    }
}
