package dev.levelproof.pack;

import dev.levelproof.pack.io.PlainText;
import dev.levelproof.pack.io.archive.InputEntry;
import dev.levelproof.pack.io.archive.UnpackBudget;
import dev.levelproof.pack.io.archive.WatchedStream;
import dev.levelproof.pack.read.BrokenFile;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessMode;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Where reading starts. */
public final class Packs {
    static final String STANDARD_INPUT = "-";

    private Packs() {}

    /**
     * Opens files, folders and {@code -} (standard input) as one stream of levels. A file that breaks on the way gives
     * a level with faults, and the rest go on.
     *
     * @param stdin is never closed
     * @param messages takes one-line messages for the user, such as why a file was passed over
     * @throws PackException if a path does not exist or cannot be read
     */
    public static LevelStream open(
            List<String> paths, ReadOptions options, InputStream stdin, Consumer<String> messages) {
        List<InputEntry> given = new ArrayList<>();
        for (String path : paths) {
            if (path.equals(STANDARD_INPUT)) {
                given.add(new InputEntry.Streamed(path, () -> WatchedStream.borrowed(stdin), new UnpackBudget(), 0));
            } else {
                given.add(new InputEntry.OnDisk(path.replace(File.separatorChar, '/'), readable(path), true));
            }
        }
        return new LevelStream(given, options, messages);
    }

    /** Reads bytes as if they were the file of a pack, with no other file beside it. It makes no remarks. */
    public static LevelStream openContent(String pack, byte[] content, ReadOptions options) {
        InputEntry entry =
                new InputEntry.Streamed(pack, () -> new ByteArrayInputStream(content), new UnpackBudget(), 0);
        return new LevelStream(List.of(entry), options, remark -> {});
    }

    private static Path readable(String name) {
        if (name.isEmpty()) {
            throw new PackException("a path is empty; name a file or folder, or - for standard input");
        }
        try {
            Path path = Path.of(name);
            path.getFileSystem().provider().checkAccess(path, AccessMode.READ);
            return path;
        } catch (InvalidPathException e) {
            throw new PackException(PlainText.of(name + ": not a path on this system (" + e.getReason() + ")"));
        } catch (IOException e) {
            throw new PackException(PlainText.of(name + ": " + BrokenFile.reason(e)));
        }
    }
}
