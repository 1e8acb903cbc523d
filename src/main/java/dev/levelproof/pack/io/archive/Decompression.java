package dev.levelproof.pack.io.archive;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;

/** Opens compressed streams. It stands apart so that the library is loaded only when one is met. */
public final class Decompression {
    private Decompression() {}

    /** The content of a gzip or bzip2 stream, and of any more that have been appended to it. */
    public static InputStream open(FileKind kind, InputStream in) throws IOException {
        InputStream buffered = new BufferedInputStream(in);
        try {
            return kind == FileKind.GZIP
                    ? GzipCompressorInputStream.builder()
                            .setInputStream(buffered)
                            .setDecompressConcatenated(true)
                            .get()
                    : new BZip2CompressorInputStream(buffered, /* decompressConcatenated= */ true);
        } catch (RuntimeException e) {
            throw WatchedStream.damaged(e);
        }
    }
}
