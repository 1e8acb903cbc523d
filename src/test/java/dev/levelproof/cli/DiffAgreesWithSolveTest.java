package dev.levelproof.cli;

import static dev.levelproof.cli.Invocation.CORNER;
import static dev.levelproof.cli.Invocation.corridor;
import static dev.levelproof.cli.Invocation.save;
import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Finding;
import dev.levelproof.report.diff.Snapshot;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.json.JsonMapper;

/** A diff of packs judges few of their levels, and must miss nothing that judging them all shows. */
class DiffAgreesWithSolveTest {
    @TempDir
    Path folder;

    @Test
    void anIdThatAnUntouchedLevelLosesFailsTheDiff() {
        String first = corridor(1) + "Id: 1\n";
        String second = corridor(2) + "Id: 1\n";
        save(folder.resolve("alone/a.sok"), first);
        save(folder.resolve("apart/a.sok"), first, corridor(3));
        save(folder.resolve("apart/b.sok"), second, corridor(4));
        save(folder.resolve("joined/a.sok"), second, first, corridor(3), corridor(4));

        for (String old : List.of("alone", "apart")) {
            Invocation run = Invocation.of("diff", folder.resolve(old), folder.resolve("joined"));
            assertThat(run.out()).contains("duplicate-id");
            assertThat(run.exitCode()).isOne();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "Par: 2,   Par: 5|Limit: 1, 1",
        "Par: 2,   Par: 1,          1",
        "Limit: 2, Par: 2,          1",
        "Par: 2,   Par: 2|Limit: 9, 0"
    })
    void oneImpossibleFigureExcusesNoOther(String was, String now, int exitCode) {
        Path old = save(folder.resolve("old.sok"), corridor(5) + was + "\n");
        Path edited = save(folder.resolve("new.sok"), corridor(5) + now.replace('|', '\n') + "\n");

        assertThat(Invocation.of("diff", old, edited).exitCode()).isEqualTo(exitCode);
    }

    @Test
    void anUntouchedLevelThatBecomesASpikeIsToldWhereThatFails() {
        Path old = save(folder.resolve("old.sok"), corridor(1), corridor(2), corridor(3), WorldsTest.HARD);
        Path now = save(folder.resolve("new.sok"), corridor(1), corridor(2), WorldsTest.HARD, corridor(3));

        assertThat(Invocation.of("diff", old, now).out()).doesNotContain("difficulty-spike");
        Invocation strict = Invocation.of("diff", old, now, "--fail-on", "note");
        assertThat(strict.out()).contains("difficulty-spike");
        assertThat(strict.exitCode()).isOne();
    }

    /** Files of one level share their Ids with each other, and larger ones do not. */
    @ParameterizedTest
    @CsvSource({"1, false", "2, true"})
    void afterAnyEditsNoRuleGainsFindingsUntold(int seed, boolean accepting) {
        List<String> boards = List.of(corridor(1), corridor(2), corridor(3), corridor(4), CORNER);
        Path old = folder.resolve("old");
        Path levels = folder.resolve("levels");
        Path baseline = folder.resolve("baseline");
        save(levels.resolve("0.sok"), CORNER, corridor(1));
        Invocation.of("solve", levels, "--write-baseline", baseline);
        Object[] options = accepting ? new Object[] {"--baseline", baseline} : new Object[0];
        List<List<String>> packs = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            packs.add(new ArrayList<>(List.of("Start\n\n" + corridor(5 + i))));
        }

        Random random = new Random(seed);
        Set<String> gained = new HashSet<>();
        saveAll(levels, packs);
        List<Snapshot> before = run(options, "solve", levels).results();
        for (int step = 0; step < 40; step++) {
            saveAll(old, packs);
            List<String> pack = packs.get(random.nextInt(packs.size()));
            List<String> other = packs.get(random.nextInt(packs.size()));
            if (other.size() > 1 && random.nextBoolean()) {
                String moved = other.remove(random.nextInt(other.size()));
                pack.add(random.nextInt(pack.size() + 1), moved);
            } else {
                String id = random.nextBoolean() ? "Id: " + random.nextInt(3) + "\n" : "";
                WatchTest.edit(pack, "Level " + step + "\n\n" + boards.get(random.nextInt(boards.size())) + id, random);
            }
            saveAll(levels, packs);

            List<Snapshot> fresh = run(options, "solve", levels).results();
            Invocation diff = run(options, "diff", old, levels);
            for (String rule : List.of("duplicate-id", "duplicate", "dead-square")) {
                if (count(fresh, rule) > count(before, rule)) {
                    gained.add(rule);
                    assertThat(diff.out()).as("step %d", step).containsPattern("newFindings\":\\[[^]]*\"" + rule + '"');
                }
            }
            List<String> told =
                    fresh.stream().map(DiffAgreesWithSolveTest::told).toList();
            diff.out()
                    .lines()
                    .map(line -> JsonMapper.shared().readTree(line).get("new"))
                    .filter(level -> !level.isNull())
                    .forEach(level -> assertThat(told).contains(told(Snapshot.parse(level.toString()))));
            before = fresh;
        }
        assertThat(gained).contains("duplicate-id", "duplicate", "dead-square");
    }

    private static String told(Snapshot level) {
        return level.pack() + " " + level.index() + " " + level.findings();
    }

    private static long count(List<Snapshot> levels, String rule) {
        return levels.stream()
                .flatMap(level -> level.findings().stream())
                .filter(finding -> finding.rule().equals(rule) && finding.excuse() == Finding.Excuse.NONE)
                .count();
    }

    private static Invocation run(Object[] options, Object... command) {
        return Invocation.of(Stream.of(command, options, new Object[] {"--format", "jsonl"})
                .flatMap(Stream::of)
                .toArray());
    }

    private static void saveAll(Path place, List<List<String>> packs) {
        for (int i = 0; i < packs.size(); i++) {
            save(place.resolve(i + ".sok"), packs.get(i).toArray(String[]::new));
        }
    }
}
