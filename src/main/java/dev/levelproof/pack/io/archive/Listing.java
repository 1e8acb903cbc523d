package dev.levelproof.pack.io.archive;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A folder or archive that is being read. */
public interface Listing extends Closeable {

    String name();

    /** The next entry, or {@code null} after the last. The one before it can no longer be read. */
    @Nullable
    InputEntry next() throws IOException;
}
