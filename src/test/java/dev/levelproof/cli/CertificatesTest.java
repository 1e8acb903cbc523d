package dev.levelproof.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class CertificatesTest extends StoreFixture {
    private static final String OTHER_LOST = "#######\n#$  @.#\n#######\n";

    private Path proofs() {
        return folder.resolve("proofs");
    }

    @Test
    void eachLostLevelGetsAFileThatVerifiesCachedOrNot() throws IOException {
        Path pack = pack("a.sok", EASY, "../Höhle\n\n" + LOST, "../Höhle\n\n" + OTHER_LOST);
        assertThat(field(validate(pack), "certificate")).containsOnly("null");
        Invocation ran = validate(pack, "--certificates", proofs());
        assertThat(field(ran, "cached")).containsOnly("true");
        List<String> files = field(ran, "certificate");
        assertThat(files).doesNotHaveDuplicates().startsWith("null");
        assertThat(Path.of(files.get(1))).hasParent(proofs()).content().contains(LOST);
        assertThat(files.get(2)).matches(".*/a-hohle-[0-9a-f]{24}\\.cert");
        assertThat(Invocation.of("verify", proofs()))
                .isEqualTo(new Invocation(0, "Passed: 2 certificates verified\n", ""));

        run("report", "--out", folder.resolve("again"), "--db", out());
        assertThat(folder.resolve("again/index.html")).content().contains(files.get(1));
        pack("a.sok", "../Höhle\n\n" + OTHER_LOST);
        assertThat(field(
                        Invocation.of("solve", pack, proofs(), "--certificates", proofs(), "--format", "jsonl"),
                        "certificate"))
                .as("the name outlasts a move, and certificates are no levels")
                .containsExactly(files.get(2));
    }

    @Test
    void theSummaryCountsLostLevelsWithoutOne() {
        Path config = pack("levelproof.toml", "certificates = 'proofs'");
        Invocation ran = Invocation.of(
                "solve", pack("a.sok", LOST), pack("b.bomb", "#####\n#@#G#\n#####\n"), "--config", config);
        assertThat(ran.out()).contains("(1 certified, 1 lost level without a certificate, ");
        assertThat(proofs()).isDirectoryContaining("glob:**/a-*.cert");
    }

    @Test
    void verifyNamesEachFailure() throws IOException {
        Invocation ran = Invocation.piping(LOST, "solve", "-", "--certificates", proofs(), "--format", "jsonl");
        String text = Files.readString(Path.of(field(ran, "certificate").get(0)));
        pack("proofs/deep/forged\u001B[2J.cert", text.replace("#$ @.#", "#@$ .#"));
        pack("proofs/empty.cert", "");
        pack("proofs/readme.txt", "");
        Invocation verified = Invocation.of("verify", proofs());
        assertThat(verified.exitCode()).isEqualTo(ExitCode.FAILED);
        assertThat(verified.out())
                .hasLineCount(3)
                .containsPattern("forged\uFFFD\\[2J.cert:\\d+: \\w")
                .contains(
                        "empty.cert:1: the file ends before",
                        "Failed: 2 of 3 certificates refused (1 file passed over");
    }

    @Test
    void whatCannotBeReadOrWrittenIsBadUsage() throws IOException {
        Path pack = pack("a.sok", LOST);
        assertRefused(Invocation.of("verify", folder.resolve("nothing")), "no such file or folder");
        assertRefused(Invocation.of("verify", folder), "no certificate found (1 file passed over");
        assertRefused(Invocation.of("solve", pack, "--certificates", pack), "is not a folder");

        Invocation ran = Invocation.of("solve", pack, "--certificates", proofs(), "--format", "jsonl");
        Path file = Path.of(field(ran, "certificate").get(0));
        Files.delete(file);
        Invocation.save(file.resolve("in-the-way"), "");
        assertRefused(run("validate", pack, "--certificates", proofs()), "cannot write " + file);
        assertThat(proofs().toFile().list()).hasSize(1);
    }
}
