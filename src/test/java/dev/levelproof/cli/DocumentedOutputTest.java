package dev.levelproof.cli;

import static dev.levelproof.cli.Invocation.save;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The sample outputs of the manual are what the commands print. */
class DocumentedOutputTest {
    private static final String WORLD = """
            First push

            ######
            #@ $.#
            ######

            The cellar

            #######
            #     #
            #@$   #
            #   . #
            #######

            Solution
            RR

            The attic

            ######
            # $  #
            #    #
            #  @.#
            ######
            """;

    @TempDir
    Path folder;

    @BeforeEach
    void saveThePacks() {
        save(folder.resolve("levels/world-1.sok"), WORLD);
        save(
                folder.resolve("released/world-1.sok"),
                WORLD.replace("#@$   #\n#   . #", "#@$ . #\n#     #").replace("# $  #\n#    #", "#    #\n# $  #"));
    }

    @Test
    void solve() throws IOException {
        assertThat(print("solve", folder.resolve("levels")))
                .isEqualTo(sample("docs/cli.md", "$ levelproof solve levels\n"));
    }

    @Test
    void theReadmeShowsAnEditAndItsProof() throws IOException {
        String before = "docs/example/before.sok";
        String after = "docs/example/after.sok";
        Path proofs = folder.resolve("reports/proofs");
        print("solve", after, "--certificates", proofs);

        assertThat(sample("README.md", "$ ./levelproof diff " + before + " " + after + "\n"))
                .startsWith(print("diff", before, after))
                .endsWith("$ ./levelproof verify reports/proofs\n" + print("verify", proofs));
    }

    @Test
    void diff() throws IOException {
        assertThat(print("diff", folder.resolve("released"), folder.resolve("levels")))
                .isEqualTo(sample("docs/cli.md", "$ levelproof diff released levels\n"));
    }

    @Test
    void fix() throws IOException {
        String solvable = WORLD.substring(0, WORLD.indexOf("The attic"));
        save(folder.resolve("levels/world-1.sok"), solvable.replace("\nSolution", "Par: 9 moves\n\nSolution"));

        Invocation fix = Invocation.of("fix", folder.resolve("levels"));

        assertThat(fix.out().replace(folder + "/", "") + fix.err())
                .isEqualTo(sample("docs/editing.md", "$ levelproof fix levels\n"));
    }

    private String print(Object... args) {
        return untimed(Invocation.of(args).out().replace(folder + "/", ""));
    }

    /** What follows the opening, up to the end of its code block. */
    private static String sample(String page, String opening) throws IOException {
        String text = Files.readString(Path.of(page));
        assertThat(text).contains(opening);
        int start = text.indexOf(opening) + opening.length();
        return untimed(text.substring(start, text.indexOf("```", start)));
    }

    private static String untimed(String text) {
        return text.replaceAll(" \\([0-9.]+s\\)", "");
    }
}
