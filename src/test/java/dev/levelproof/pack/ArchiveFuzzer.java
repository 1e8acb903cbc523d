package dev.levelproof.pack;

import dev.levelproof.pack.io.archive.FileKind;
import java.util.EnumSet;
import java.util.Set;

/** A Jazzer target for zip, gzip, bzip2 and tar. docs/internals/fuzzing.md says how to run it. */
public final class ArchiveFuzzer {
    private static final Set<FileKind> ARCHIVES = EnumSet.of(FileKind.ZIP, FileKind.GZIP, FileKind.BZIP2, FileKind.TAR);

    private ArchiveFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        if (ARCHIVES.contains(FileKind.of(input))) {
            FuzzChecks.read(input, Read.DEFAULT);
        }
    }
}
