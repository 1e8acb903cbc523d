package dev.levelproof.cli;

import static dev.levelproof.cli.Invocation.corridor;
import static dev.levelproof.cli.Invocation.save;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code fix} must leave as it is. */
class FixKeepsTextTest {
    private static final String BOARD = "######\n#@ $.#\n######\n";

    private static final String[] TITLES = {
        "Luc",
        "Lulu",
        "Dull",
        "DULL",
        "Rudd",
        "R2D2",
        "Dr Lu",
        "Lull 2",
        "D",
        "Ursa",
        "LuLu",
        "Dull Lull",
        "Level 3",
        "7/2"
    };
    private static final String[] NOTES = {
        "Date: 7/2", "Limit: 99, 120 moves", "Mood: Dull", "; rud", "Hint: 7 moves", "Comment:\nrrRRddLL\nComment-End:"
    };
    private static final String[] HEADINGS = {
        "Solution",
        "Solution by Ann, 12/2019",
        "Solution 03/2020",
        "Solution of 7/2/2019",
        "Solution (Bo took 40 moves)"
    };

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<level>\n<row>######</row>\n<row>#@ $.#</row>\n<row>######</row>\n</level>\n",
                "<?xml version=\"1.0\"?>\n<level>\n%s</level>\n",
                "<h1>Dock</h1>\n<pre>\n%s</pre>\n",
                "[[level]]\nmap = '''\n%s'''\n",
                "map = \"\"\"\n%s\"\"\"\n",
                "[Level 1]\nRow.0 = ######\nRow.1 = #@ $.#\nRow.2 = ######\n",
                "[Level 1]\nname=Dock\n%s",
                "#,#,#,#,#\n#,@,$,.,#\n#,#,#,#,#\n",
                "#\t#\t#\t#\t#\n#\t@\t$\t.\t#\n#\t#\t#\t#\t#\n",
                "# Dock\n\n```\n%s```\n",
                "# Dock\n\n    ######\n    #@ $.#\n    ######\n",
                "#!/bin/sh\ncat <<END\n%sEND\n",
                "level = [[\n%s]]\n",
                "3 6\n%s",
                "6x3\n%s",
                "const level = `\n%s`;\n"
            })
    void aFormWithASyntaxOfItsOwnIsLeftWhateverItsEnding(String form) {
        String text = form.formatted(BOARD);
        for (String name : new String[] {"a.sok", "a"}) {
            Path file = save(folder.resolve(name), text);
            Invocation ran = Invocation.of("fix", file);
            assertThat(ran.exitCode()).as(ran.err()).isEqualTo(ExitCode.USAGE);
            assertThat(ran.err()).contains("cannot mend 1 level", "only plain text packs");
            assertThat(file).hasContent(text);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "# Level 1\n%s",
                "[Level 1]\n%s",
                "Ann <ann@example.org>\n\n%sComment:\n<b>Hard</b>\nComment-End:\n",
                "6#|#@-$.#|6#\n",
                "  ######\n  #p b.#\n  ######\n"
            })
    void aPlainPackIsNotTakenForOne(String form) {
        Path file = save(folder.resolve("a.txt"), form.formatted(BOARD));
        assertThat(Invocation.of("fix", file).err()).isEqualTo("Mended 1 level in 1 file\n");
    }

    @Test
    void aTitleThatReadsAsMovesIsNamedAndTheOtherLevelsAreMended() {
        String text = BOARD + "Solution\nrRlllrl\nLuc\n" + corridor(2);
        Path file = save(folder.resolve("a.sok"), text);
        assertThat(Invocation.of("fix", file).err()).contains("line 6 reads as stale moves, but may be a title");
        assertThat(file).hasContent(text + "\nSolution\nRR\n");
    }

    @Test
    void aTitleOfOneLetterRepeatedStays() {
        String text = BOARD + "Solution\nlrlr\nLLL\n" + corridor(2) + "Solution: RR\n";
        Path file = save(folder.resolve("a.sok"), text);
        assertThat(Invocation.of("fix", file).err()).contains("line 6 reads as stale moves");
        assertThat(file).content().contains("\nLLL\n");
    }

    @Test
    void aPlanWithWordsInItStays() {
        String text = "G#G#G\n@....\nPlan: start at (1,0) and work right\n";
        Path file = save(folder.resolve("a.bomb"), text);
        assertThat(Invocation.of("fix", file).err()).contains("'Plan:' on line 3 holds words");
        assertThat(file).hasContent(text);
    }

    @Test
    void aFileThatCountsItsLevelsIsAGamesOwn() {
        String text = "2\n\n" + BOARD + "\n" + corridor(2);
        Path file = save(folder.resolve("a.dat"), text);
        assertThat(Invocation.of("fix", file).err()).contains("line 1 counts its levels");
        assertThat(file).hasContent(text);
    }

    @Test
    void aFileWithTwoNamesIsMendedOnce() throws IOException {
        Path link = Files.createLink(folder.resolve("b.sok"), save(folder.resolve("a.sok"), BOARD));
        Invocation ran = Invocation.of("fix", folder);
        assertThat(ran.exitCode()).as(ran.err()).isZero();
        assertThat(link).hasContent(BOARD + "\nSolution\nrR\n");
    }

    /** The generator marks what may change, so the result must match a pattern that holds all else literally. */
    @Test
    void onlySolutionsAndParsChange() throws IOException {
        Random random = new Random(21);
        String added = "(?:\nSolution\nR+\n\n?)?";
        int mended = 0;
        for (int round = 0; round < 150; round++) {
            StringBuilder text = new StringBuilder();
            StringBuilder expected = new StringBuilder();
            for (int level = 1; level <= 3; level++) {
                String kept = pick(random, TITLES) + pick(random, "\n", "\n\n") + corridor(level) + pick(random, NOTES)
                        + "\n";
                text.append(kept).append("Par: 99 moves\n");
                kept.lines().forEach(line -> expected.append(Pattern.quote(line + "\n") + added));
                expected.append("Par: (?:99 moves|" + level + " moves?)\n" + added);
                if (random.nextInt(4) > 0) {
                    String heading = "\n" + pick(random, HEADINGS) + "\n";
                    String stale = pick(random, "lLlllrL", "lllLLL\nlllL", "l".repeat(69) + "L");
                    String after = pick(random, "", "", "Moves: 30 at most\n", pick(random, TITLES) + "!\n", "Dull\n");
                    text.append(heading + stale + "\n" + after);
                    expected.append(Pattern.quote(heading) + "(?:" + stale + "|R+)\n" + Pattern.quote(after));
                }
                String gap = pick(random, "", "\n", "\n");
                text.append(gap);
                expected.append(gap);
            }
            Path file = save(folder.resolve("random.sok"), text.toString());
            Invocation.of("fix", file, "--threads", 1);
            String after = Files.readString(file);
            assertThat(after).as("from%n%s", text).matches(expected.toString());
            mended += after.contentEquals(text) ? 0 : 1;
        }
        assertThat(mended).isGreaterThan(120);
    }

    private static String pick(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
