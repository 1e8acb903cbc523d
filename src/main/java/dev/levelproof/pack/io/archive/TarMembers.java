package dev.levelproof.pack.io.archive;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.jspecify.annotations.Nullable;

/** The files in a tar, in the order in which they are stored. */
public final class TarMembers implements Listing {
    private static final int MOST_LINKS = 1000;

    /** Symbolic links wait until the end, since their targets may follow them. */
    private final Deque<TarArchiveEntry> links = new ArrayDeque<>();

    private final MemberNames names = new MemberNames();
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
            while (entry != null && (entry.isDirectory() || (entry.isSymbolicLink() && links.size() < MOST_LINKS))) {
                names.add(entry.getName());
                if (entry.isSymbolicLink()) {
                    links.add(entry);
                }
                entry = tar.getNextEntry();
            }
            if (entry == null) {
                return links.isEmpty() ? null : link(links.remove());
            }
            names.add(entry.getName());
            if (entry.isLink() || entry.isSymbolicLink()) {
                return link(entry);
            }
            // A sparse member unpacks to more than it takes up.
            return InputEntry.member(
                    archive, entry.getName(), () -> archive.budget().spending(WatchedStream.borrowed(tar)));
        } catch (RuntimeException e) {
            throw WatchedStream.damaged(e);
        }
    }

    private InputEntry link(TarArchiveEntry entry) {
        // The target of a hard link is named from the top of the archive.
        boolean inside = names.holdTargetOf(entry.isLink() ? "" : entry.getName(), entry.getLinkName());
        return InputEntry.link(archive, entry.getName(), entry.getLinkName(), inside);
    }

    @Override
    public void close() throws IOException {
        tar.close();
    }
}
