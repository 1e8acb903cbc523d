package dev.levelproof.pack;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.jspecify.annotations.Nullable;

/** The files in a tar, in the order in which they are stored. */
final class TarMembers implements Container {
    private final Entry.Streamed archive;
    private final TarArchiveInputStream tar;

    TarMembers(Entry.Streamed archive, InputStream in) {
        this.archive = archive;
        this.tar = new TarArchiveInputStream(in, StandardCharsets.UTF_8.name());
    }

    @Override
    public String name() {
        return archive.name();
    }

    @Override
    public @Nullable Entry next() throws IOException {
        try {
            TarArchiveEntry entry = tar.getNextEntry();
            while (entry != null && entry.isDirectory()) {
                entry = tar.getNextEntry();
            }
            if (entry == null) {
                return null;
            }
            // A sparse member unpacks to more than it takes up.
            return Entry.member(
                    archive, entry.getName(), () -> archive.expansion().spending(WatchedStream.borrowed(tar)));
        } catch (RuntimeException e) {
            throw WatchedStream.damaged(e);
        }
    }

    @Override
    public void close() throws IOException {
        tar.close();
    }
}
