package dev.levelproof.cli;

import static dev.levelproof.cli.Invocation.CORNER;
import static dev.levelproof.cli.Invocation.corridor;
import static dev.levelproof.cli.Invocation.save;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.cli.console.Console;
import dev.levelproof.level.FailOn;
import dev.levelproof.report.diff.Snapshot;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class WatchTest {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private Thread watcher;

    @TempDir
    Path folder;

    @AfterEach
    void end() throws InterruptedException {
        if (watcher != null) {
            watcher.interrupt();
            watcher.join();
        }
    }

    @Test
    void onlyWhatChangedIsJudgedAgainHoweverItIsSaved() throws Exception {
        Path pack = folder.resolve("a.sok");
        saveByRename(pack, "Hall\n", corridor(1), "Attic\n", corridor(2));
        watch(pack);
        assertThat(nextRound()).contains("Hall", "Attic");

        saveByRename(pack, "Porch\n", corridor(3), "Hall\n", corridor(1), "Attic\n", CORNER);
        assertThat(nextRound()).contains("Porch", "DEAD_START").doesNotContain("Hall");

        Files.move(pack, folder.resolve("a.sok~"));
        Child.await(() -> err.toString(UTF_8).contains("Watching"));
        assertThat(err.toString(UTF_8)).contains("no such file", "Failing in all: 1 level");
        assertThat(nextRound()).isEmpty();
        saveByRename(pack, "Porch\n", corridor(3), "Hall\n", corridor(1), "Attic\n", corridor(2));
        assertThat(nextRound()).contains("SOLVED", "Attic").doesNotContain("Porch");

        save(pack, "Porch\n", corridor(4));
        Child.await(() -> out.toString(UTF_8).contains("4 pushes"));
    }

    @Test
    void aChangedRuleHasItsLevelsJudgedAgainAndAChangedColourDoesNot() throws Exception {
        Path game = folder.resolve("game.txt");
        saveByRename(game, Rink.game(Rink.BRINK));
        watch(game);
        assertThat(nextRound()).contains("UNSOLVABLE");

        saveByRename(game, Rink.game(Rink.BRINK, Rink.LANE).replace("brown", "green"));
        assertThat(nextRound()).contains("2 moves").doesNotContain("UNSOLVABLE");

        saveByRename(game, Rink.game(Rink.BRINK, Rink.LANE).replace("late right", "late left"));
        assertThat(failingInAll()).isZero();
    }

    @Test
    void aTilesetOutsideThePathsIsWatchedEvenWhileItIsMissing() throws Exception {
        String tileset = "<tileset tilewidth='8'><tile id='0' type='wall'/><tile id='1' type='player'/>"
                + "<tile id='2' type='%s'/><tile id='3' type='%s'/></tileset>";
        Path map = folder.resolve("a.tmx");
        saveByRename(map, """
                <map width="5" height="3" tilewidth="8" tileheight="8"><tileset firstgid="1" source="t.tsx"/>
                <layer width="5" height="3"><data encoding="csv">1,1,1,1,1,1,2,3,4,1,1,1,1,1,1</data></layer></map>""");
        watch(map);
        assertThat(nextRound()).contains("t.tsx");

        saveByRename(folder.resolve("t.tsx"), tileset.formatted("box", "goal"));
        assertThat(nextRound()).contains("SOLVED");
        saveByRename(folder.resolve("t.tsx"), tileset.formatted("goal", "box"));
        assertThat(nextRound()).contains("DEAD_START");
    }

    @Test
    void theFileOfRulesIsWatchedEvenWhileItIsBroken() throws Exception {
        Path pack = save(folder.resolve("a.sok"), MechanicsTest.TURN);
        Path rules = save(folder.resolve("rules.txt"), MechanicsTest.ICE);
        watch(pack, "--mechanics", rules.toString());
        assertThat(nextRound()).contains("UNSOLVABLE");

        saveByRename(rules, MechanicsTest.ICE.replace("->", ""));
        Child.await(() -> err.toString(UTF_8).contains("Watching"));
        assertThat(err.toString(UTF_8)).contains("error: " + rules + ":");
        assertThat(nextRound()).isEmpty();

        saveByRename(rules, MechanicsTest.SURE_FOOTED);
        assertThat(nextRound()).contains("SOLVED");
    }

    @Test
    void aNewFileInAFolderIsSeenAndASaveEndsALongSearch() throws Exception {
        saveByRename(folder.resolve("b.bomb"), "Yard\n\n#####\n#@.G#\n#####\n", RetriesTest.tightMap(20, 61, 150, 118));
        watch(folder, "--time-limit", "1h");
        Child.await(() -> out.toString(UTF_8).contains("Yard"));

        saveByRename(folder.resolve("a.sok"), "Hall\n", corridor(1));
        Child.await(() -> out.toString(UTF_8).contains("Hall"));
        assertThat(out.toString(UTF_8)).containsOnlyOnce("Yard");
        assertThat(err.toString(UTF_8)).doesNotContain("Watching");
    }

    @Test
    void aDuplicateCountsWhereverItIsInsertedAndUntilItsOriginalGoes() throws Exception {
        Path pack = folder.resolve("a.sok");
        saveByRename(pack, "Hall\n", corridor(1));
        watch(pack, "--fail-on", "warning");
        nextRound();

        saveByRename(pack, "Porch\n", corridor(1), "Hall\n", corridor(1));
        assertThat(failingInAll()).isOne();
        assertThat(nextRound()).contains("Hall", "duplicate");

        saveByRename(pack, "Hall\n", corridor(1));
        assertThat(failingInAll()).isZero();
    }

    @Test
    void anUntouchedLevelBecomesASpikeAndCeasesToBeOne() throws Exception {
        Path pack = folder.resolve("a.sok");
        saveByRename(pack, corridor(1), corridor(2), "Peak\n", WorldsTest.HARD);
        watch(pack, "--fail-on", "note");
        assertThat(failingInAll()).isZero();
        nextRound();

        saveByRename(pack, corridor(1), corridor(2), "Peak\n", WorldsTest.HARD, corridor(3));
        assertThat(failingInAll()).isOne();
        assertThat(nextRound()).contains("Peak", "difficulty-spike");

        saveByRename(pack, corridor(1), corridor(2), corridor(3), "Peak\n", WorldsTest.HARD);
        assertThat(failingInAll()).isZero();
    }

    /** So few boards make duplicates common. The baseline accepts one copy of each finding, in one of the packs. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void afterAnyEditsItHoldsWhatAFreshSolveSays(int seed) throws Exception {
        List<String> boards = List.of(
                corridor(1),
                "#####\n#.$@#\n#####\n",
                corridor(2),
                corridor(2) + "Par: 9 pushes\n",
                CORNER,
                CORNER + "Expect: DEAD_START\n",
                "#####\n#@$ #\n#####\n");
        Path levels = folder.resolve("levels");
        Path baseline = folder.resolve("baseline");
        save(levels.resolve("a.sok"), boards.toArray(String[]::new));
        Invocation.of("solve", levels, "--write-baseline", baseline);
        String[] options = {"--format", "jsonl", "--fail-on", "warning", "--baseline", baseline.toString()};
        List<List<String>> packs = List.of(new ArrayList<>(List.of("A\n\n" + CORNER)), new ArrayList<>());
        saveByRename(levels.resolve("a.sok"), packs.get(0).get(0));
        watch(levels, options);

        Random random = new Random(seed);
        Map<String, String> held = new HashMap<>();
        Set<String> seen = new HashSet<>();
        for (int step = 0; step < 30; step++) {
            int failing = failingInAll();
            held.putAll(byTitle(new Invocation(0, nextRound(), "").results()));
            List<Snapshot> fresh = Invocation.of(Stream.concat(Stream.of("solve", levels), Stream.of(options))
                            .toArray())
                    .results();
            assertThat(held).as("step %d", step).containsAllEntriesOf(byTitle(fresh));
            assertThat(failing)
                    .as("step %d", step)
                    .isEqualTo(fresh.stream()
                            .filter(level -> level.findings().stream().anyMatch(FailOn.WARNING::isReachedBy))
                            .count());
            fresh.forEach(level -> seen.addAll(told(level)));

            int which = random.nextInt(4) / 3;
            List<String> pack = packs.get(which);
            String id = random.nextBoolean() ? "Id: " + random.nextInt(2) + "\n" : "";
            edit(pack, "Level " + step + "\n\n" + boards.get(random.nextInt(boards.size())) + id, random);
            saveByRename(levels.resolve(which == 0 ? "a.sok" : "b.sok"), pack.toArray(String[]::new));
        }
        assertThat(seen)
                .contains("duplicate NONE", "duplicate BASELINE", "duplicate-id NONE")
                .containsAnyOf("dead-square NONE", "count-mismatch NONE");
    }

    /** Removes, moves or replaces a level, or inserts this one. */
    static void edit(List<String> pack, String level, Random random) {
        switch (pack.size() < 3 ? 3 : random.nextInt(5)) {
            case 0 -> pack.remove(random.nextInt(pack.size()));
            case 1 -> Collections.swap(pack, random.nextInt(pack.size()), random.nextInt(pack.size()));
            case 2 -> pack.set(random.nextInt(pack.size()), level);
            default -> pack.add(random.nextInt(pack.size() + 1), level);
        }
    }

    private static Map<String, String> byTitle(List<Snapshot> results) {
        return results.stream()
                .collect(Collectors.toMap(Snapshot::title, level -> level.verdict() + " " + told(level)));
    }

    private static List<String> told(Snapshot level) {
        return level.findings().stream()
                .map(finding -> finding.rule() + " " + finding.excuse())
                .toList();
    }

    private int failingInAll() throws Exception {
        Child.await(() -> err.toString(UTF_8).contains("Watching"));
        Matcher count = Pattern.compile("Failing in all: (\\d+)").matcher(err.toString(UTF_8));
        return count.find() ? Integer.parseInt(count.group(1)) : 0;
    }

    @Test
    void whatCannotBeWatchedIsRefused() {
        Path pack = save(folder.resolve("a.sok"), corridor(1));
        StoreFixture.assertRefused(Invocation.of("solve", "-", "--watch"), "read only once");
        StoreFixture.assertRefused(Invocation.of("solve", folder.resolve("none"), "--watch"), "no such file");
        StoreFixture.assertRefused(
                Invocation.of("solve", pack, "--watch", "--format", "sarif"), "only what has changed");
    }

    private void saveByRename(Path file, String... parts) throws Exception {
        Files.move(save(folder.resolve(".draft"), parts), file, REPLACE_EXISTING);
    }

    private void watch(Path path, String... options) {
        String[] arguments = Stream.concat(Stream.of("solve", path.toString(), "--watch"), Stream.of(options))
                .toArray(String[]::new);
        watcher = new Thread(() -> Main.run(new Console(InputStream.nullInputStream(), out, err), arguments));
        watcher.start();
    }

    private String nextRound() throws Exception {
        Child.await(() -> err.toString(UTF_8).contains("Watching"));
        String shown = out.toString(UTF_8);
        out.reset();
        err.reset();
        return shown;
    }
}
