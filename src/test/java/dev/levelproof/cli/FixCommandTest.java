package dev.levelproof.cli;

import static dev.levelproof.cli.Invocation.CORNER;
import static dev.levelproof.cli.Invocation.corridor;
import static dev.levelproof.cli.Invocation.save;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Random;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class FixCommandTest {
    private static final String BOARD = "######\n#@ $.#\n######\n";

    @TempDir
    Path folder;

    @Test
    void aStaleSolutionIsReplacedWithTheFiguresAroundIt() throws IOException {
        assertThat(fixed(
                        "a.sok",
                        BOARD + "PAR:  9 MOVES and 4 Pushes.\n\nSolution 9/4\nRRRl\nlurR\nR\nMoves: 9\nSolver: Ida\n"))
                .isEqualTo(BOARD + "PAR:  2 MOVES and 1 Push.\n\nSolution 2/1\nrR\nMoves: 2\nSolver: Ida\n");
        assertThat(fixed("a.sok", BOARD + "Solution (3 pushes):  3R  \nPar: 2/7"))
                .isEqualTo(BOARD + "Solution (1 push):  rR  \nPar: 2/1");
        assertThat(fixed("a.sok", corridor(5) + "Solution\n  RR\n  R\n"))
                .isEqualTo(corridor(5) + "Solution\n  RR\n  RR\n  R\n");
        assertThat(fixed("a.sok", BOARD + "\nrrrrRRRR\n")).isEqualTo(BOARD + "\nSolution\nrR\n");
    }

    @Test
    void aMissingSolutionGoesBelowAllThatTheLevelHasInThePacksOwnStyle() throws IOException {
        String comment = "Comment:\nOne.\n\nTwo.\nComment-End:\n";
        assertThat(fixed("a.sok", BOARD + "Mood: calm\n" + comment))
                .isEqualTo(BOARD + "Mood: calm\n" + comment + "\nSolution\nrR\n");
        assertThat(fixed("a.sok", BOARD + "Solution: rR\n\n" + corridor(2)))
                .isEqualTo(BOARD + "Solution: rR\n\n" + corridor(2) + "Solution: RR\n");
    }

    @Test
    void theStoredSolutionMeetsTheParAndALimitStays() throws IOException {
        // The first solution with the fewest pushes has 22 moves.
        String board = "#######\n#     #\n# $   #\n# # .$#\n# @# .#\n#######\nLimit: 30, 40 moves\n";
        for (String par : List.of("10 moves", "25 moves")) {
            assertThat(fixed("a.sok", board + "Par: " + par + "\n"))
                    .isEqualTo(board + "Par: 10 moves\n\nSolution\nluuRRurDrD\n");
        }
        assertThat(fixed("a.sok", board.replace("30", "10"))).endsWith("\nluuRRurDrD\n");
    }

    @Test
    void eachParNoteIsMendedAndNoLimit() throws IOException {
        assertThat(fixed("a.sok", BOARD + "Par: 9 moves\nLimit: 1 move\nPar: 4 pushes\nSolution: rR\n"))
                .isEqualTo(BOARD + "Par: 2 moves\nLimit: 1 move\nPar: 1 push\nSolution: rR\n");
    }

    @Test
    void aBombMapGetsAPlanAndKeepsAPlanInWords() throws IOException {
        String map = "#####\n#@#G#\n#...#\n#####\n";
        assertThat(fixed("a.bomb", map + "Plan: (1,1)\nPar: 3 bombs\n")).isEqualTo(map + "Plan: (2,3)\nPar: 1 bomb\n");
        assertThat(fixed("a.bomb", map + "Plan: go round\n")).isEqualTo(map + "Plan: go round\nPlan: (2,3)\n");
    }

    @Test
    void eachFlagMendsOnlyItsOwnAndACheckWritesNothing() throws IOException {
        String text = "Hall\n\n" + BOARD + "Par: 9\nSolution: RRR\n";
        Path pack = save(folder.resolve("a.sok"), text);
        assertThat(Invocation.of("fix", pack, "--pars", "--check"))
                .isEqualTo(new Invocation(
                        1,
                        pack + ":3: level 1 \"Hall\": replace the par of 9 moves with 2 moves\n",
                        "Would mend 1 level in 1 file\n"));
        assertThat(pack).hasContent(text);
        Invocation.of("fix", pack, "--solutions");
        assertThat(pack).hasContent(text.replace("RRR", "rR"));
    }

    @Test
    void whatCannotBeMendedIsNamedAndLeft() throws IOException {
        Path lost = save(folder.resolve("lost.sok"), CORNER + "Solution: LL\n", CORNER + "Expect: DEAD_START\n");
        Path beside = save(folder.resolve("beside.sok"), BOARD);
        save(folder.resolve("beside.sol"), "RRR\n");
        Invocation ran = Invocation.of("fix", lost, beside, "--check");
        assertThat(ran.exitCode()).isZero();
        assertThat(ran.err())
                .contains(
                        "level 1: not mended: it is DEAD_START",
                        "does not stand in this file",
                        "2 levels cannot be mended");
    }

    @Test
    void otherFormsAreRefusedAndTheRestIsMended() throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("a.zip")))) {
            zip.putNextEntry(new ZipEntry("in.sok"));
            zip.write(BOARD.getBytes(UTF_8));
        }
        String code = "const LEVELS = [[\"######\", \"#@ $.#\", \"######\"]];\n";
        Path other = save(folder.resolve("b.js"), code);
        Path plain = save(folder.resolve("c.sok"), BOARD);

        Invocation ran = Invocation.of("fix", folder);
        assertThat(ran.exitCode()).isEqualTo(ExitCode.USAGE);
        assertThat(ran.err())
                .contains(
                        "a.zip!in.sok: cannot mend 1 level: it is in an archive",
                        "b.js: cannot mend 1 level: it is not a plain text pack");
        assertThat(other).hasContent(code);
        assertThat(plain).content().endsWith("rR\n");
        assertThat(Invocation.piping(BOARD, "fix", "-").err()).contains("standard input can be read only once");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void linksPermissionsAndBytesThatDoNotDecodeAreKept() throws IOException {
        String text = "; \u0081\u00ff\n\n" + BOARD + "Par: 9\n";
        Path real = Files.writeString(folder.resolve("real.sok"), text, ISO_8859_1);
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(folder.resolve("link.sok"), real);

        assertThat(Invocation.of("fix", link, "--pars").exitCode()).isZero();
        assertThat(real).content(ISO_8859_1).isEqualTo(text.replace('9', '2'));
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
                .isEqualTo("rw-------");
        assertThat(link).isSymbolicLink();
    }

    /** The last encodings have a byte-order mark. */
    @Test
    void onceSettlesAnyPackAndKeepsAllItsOtherLines() throws IOException {
        Random random = new Random(1);
        List<String> encodings = List.of("UTF-8", "windows-1251", "Shift_JIS", "UTF-16LE", "UTF-16BE", "UTF-8");
        for (int round = 0; round < 36; round++) {
            String ending = pick(random, "\n", "\r\n", "\r");
            Charset charset = Charset.forName(encodings.get(round % encodings.size()));
            String text = (round % encodings.size() > 2 ? "\uFEFF" : "")
                    + randomPack(random).replace("\n", ending);
            Path pack = Files.writeString(folder.resolve("random.sok"), text, charset);
            List<String> titles = StoreFixture.field(solve(pack), "title");

            Invocation ran = Invocation.of("fix", pack);
            assertThat(ran.exitCode())
                    .as("%s%n%s", ran, text.replace(ending, "|"))
                    .isZero();
            String after = Files.readString(pack, charset);
            List<String> kept = List.of(text.split(ending)).stream()
                    .filter(line -> !line.contains("99") && !line.contains("7/7") && !line.contains("LLL"))
                    .toList();
            assertThat(after.split(ending)).containsSubsequence(kept.toArray(String[]::new));
            assertThat(after.replace(ending, "")).doesNotContain("\n", "\r", "99", "7/7", "LLL");
            Invocation again = Invocation.of("fix", pack);
            assertThat(again.exitCode()).as(after).isZero();
            assertThat(again.out()).as(after).isEmpty();
            assertThat(again.err()).as(after).endsWith("Nothing to mend\n");
            assertThat(pack).content(charset).isEqualTo(after);
            Invocation solved = solve(pack);
            assertThat(solved.out()).doesNotContain("stale-solution", "wrong-par");
            assertThat(StoreFixture.field(solved, "title")).isEqualTo(titles);
        }
    }

    @Test
    void exportSaysWhatTextItDropsFromAFileThatItOverwrites() {
        Path pack = save(
                folder.resolve("a.sok"), "My world\nIt is a draft.\n", "Hall\n", BOARD + "Mood: calm\n", ":: to do\n");
        assertThat(Invocation.of("export", pack, "-o", pack).err())
                .contains("is left as it is", "would lose 3 lines", "line 1");
        Path other = save(folder.resolve("b.sok"), BOARD);
        assertThat(Invocation.of("export", other, "-o", pack).err())
                .startsWith("warning: " + pack + " will lose 3 lines");
        assertThat(Invocation.of("export", pack, "-o", pack).err()).doesNotContain("warning", "error");
    }

    private static String randomPack(Random random) {
        StringBuilder pack =
                new StringBuilder(pick(random, "", "Мир\nA preface of two lines.\n\n", "; черновик\n; draft\n\n"));
        String layout = pick(
                random,
                "Level %d\n\n%s",
                "; %d\n%s",
                "%2$s; %1$d\n",
                "%2$s\n; %1$d\n",
                "%2$sTitle: Комната %1$d\n",
                "Title: Room %d\n%s",
                "%2$s");
        for (int level = 1, levels = 1 + random.nextInt(4); level <= levels; level++) {
            pack.append(layout.formatted(level, corridor(level)))
                    .append(pick(random, "", "", "Par: 99 moves\n", "Par: 99/99\n", "Par: " + level + " pushes\n"))
                    .append(pick(random, "", "", "Author: Студия\n", "Comment:\nTricky.\nComment-End:\n"))
                    .append(pick(
                            random,
                            "",
                            "",
                            "Solution: LLL\n",
                            "\nSolution 7/7\nLLLL\nLLL\nSolver: Ida\n",
                            "\nSolution\n" + "R".repeat(level) + "\n"))
                    .append(pick(random, "\n", "\n\n", "\n:: a remark\n\n"));
        }
        return random.nextBoolean() ? pack.toString() : pack.toString().stripTrailing();
    }

    private static String pick(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private static Invocation solve(Path pack) {
        return Invocation.of("solve", pack, "--optimize", "none", "--format", "jsonl");
    }

    private String fixed(String name, String text) throws IOException {
        Path pack = save(folder.resolve(name), text);
        Invocation ran = Invocation.of("fix", pack);
        assertThat(ran.exitCode()).as(ran.err()).isZero();
        return Files.readString(pack);
    }
}
