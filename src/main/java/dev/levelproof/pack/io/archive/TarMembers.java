package dev.levelproof.pack.io.archive;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.jspecify.annotations.Nullable;

/** The files in a tar, in the order in which they are stored. */
public final class TarMembers implements Listing {
    private final InputEntry.Streamed archive;
    private final TarArchiveInputStream tar;

    public TarMembers(InputEntry.Streamed archive, InputStream in) {
        this.archive = archive;
        this.tar = new TarArchiveInputStream(in, StandardCharsets.UTF_8.name());
    }

    @Override
    public String name() {
        return archive.name();
    }

    @Override
    public @Nullable InputEntry next() throws IOException {
        try {
            TarArchiveEntry entry = tar.getNextEntry();
            while (entry != null && entry.isDirectory()) {
                entry = tar.getNextEntry();
            }
            if (entry == null) {
                return null;
            }
            // A sparse member unpacks to more than it takes up.
            return InputEntry.member(
                    archive, entry.getName(), () -> archive.budget().spending(WatchedStream.borrowed(tar)));
        } catch (RuntimeException e) {
            throw WatchedStream.damaged(e);
        }
    }

    @Override
    public void close() throws IOException {
        tar.close();
    }
}
