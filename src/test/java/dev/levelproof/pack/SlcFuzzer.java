package dev.levelproof.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.levelproof.pack.io.FileHead;
import dev.levelproof.pack.read.slc.SlcFormat;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;

/** A Jazzer target for SLC. docs/internals/fuzzing.md says how to run it. */
public final class SlcFuzzer {
    private static final byte[] SLC_START = "<!-- SokobanLevels -->".getBytes(StandardCharsets.US_ASCII);

    private SlcFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        if (!new SlcFormat().recognises(new FileHead("-", new String(input, UTF_8), true))) {
            file.writeBytes(SLC_START);
        }
        file.writeBytes(input);
        FuzzChecks.read(file.toByteArray(), Read.DEFAULT);
    }
}
