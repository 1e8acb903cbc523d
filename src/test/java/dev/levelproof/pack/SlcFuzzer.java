package dev.levelproof.pack;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;

/** A Jazzer target for SLC. docs/formats.md says how to run it. */
public final class SlcFuzzer {
    private static final byte[] SLC_START = "<!-- SokobanLevels -->".getBytes(StandardCharsets.US_ASCII);

    private SlcFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        if (FileKind.of(input, null) != FileKind.SLC) {
            file.writeBytes(SLC_START);
        }
        file.writeBytes(input);
        FuzzChecks.read(file.toByteArray(), ReadOptions.DEFAULT);
    }
}
