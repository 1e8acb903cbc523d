package dev.levelproof.workflow.diff;

import dev.levelproof.config.UsageException;
import dev.levelproof.pack.LevelStream;
import dev.levelproof.pack.Packs;
import dev.levelproof.pack.ReadOptions;
import dev.levelproof.workflow.Frontend;
import dev.levelproof.workflow.Input;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A path that can be read more than once, even if it is standard input or the shell's {@code <(git show ...)}. */
final class RereadablePath {
    private final String path;
    private final Frontend frontend;
    private final byte @Nullable [] piped;
    private @Nullable String borrowedName;
    private boolean packsReadBefore;

    RereadablePath(String path, Frontend frontend) {
        this.path = path;
        this.frontend = frontend;
        boolean pipe = new File(path).exists() && !Input.canBeReadTwice(path);
        try {
            piped = path.equals("-") ? frontend.in().readAllBytes() : pipe ? readPipe(path) : null;
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    String path() {
        return path;
    }

    boolean isPiped() {
        return piped != null;
    }

    /** Has a pipe read as if it were this file, whose ending may tell the game and the form. */
    void readAs(RereadablePath file) {
        borrowedName = file.packName();
    }

    /** What the names of its packs start with. */
    String packName() {
        return piped != null ? "-" : path.replace(File.separatorChar, '/').replaceFirst("/$", "");
    }

    /** False for a folder, and for a path that does not exist. */
    boolean hasBytes() {
        return piped != null || new File(path).isFile();
    }

    InputStream openBytes() throws IOException {
        return piped != null ? new ByteArrayInputStream(piped) : Files.newInputStream(new File(path).toPath());
    }

    /** The reader's remarks are shown the first time only. */
    LevelStream openPacks(ReadOptions options) {
        if (piped != null && borrowedName != null) {
            return Packs.openContent(borrowedName, piped, options);
        }
        Consumer<String> messages = packsReadBefore ? message -> {} : frontend::message;
        packsReadBefore = true;
        return piped == null
                ? Packs.open(List.of(path), options, InputStream.nullInputStream(), messages)
                : Packs.open(List.of("-"), options, new ByteArrayInputStream(piped), messages);
    }

    UsageException unreadable(IOException e) {
        return new UsageException("cannot read " + path, e);
    }

    /** Unbuffered, a file's stream reads all by asking for its position, which a pipe does not have. */
    private static byte[] readPipe(String path) throws IOException {
        try (InputStream in = new BufferedInputStream(new FileInputStream(path))) {
            return in.readAllBytes();
        }
    }
}
