package dev.levelproof.pack;

import dev.levelproof.level.Level;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The levels of some paths, in input order. Only one thread may use it at a time. */
public final class LevelStream implements AutoCloseable {
    private final Iterator<String> files;
    private final ReadOptions options;
    private final InputStream stdin;
    private final Consumer<String> messages;
    private Iterator<Level> levels = Collections.emptyIterator();
    private int filesRead;
    private int filesPassedOver;

    LevelStream(List<String> files, ReadOptions options, InputStream stdin, Consumer<String> messages) {
        this.files = files.iterator();
        this.options = options;
        this.stdin = stdin;
        this.messages = messages;
    }

    /** The next level, or {@code null} after the last. */
    public @Nullable Level next() {
        while (!levels.hasNext() && files.hasNext()) {
            String file = files.next();
            try {
                byte[] bytes = file.equals("-") ? stdin.readAllBytes() : Files.readAllBytes(Path.of(file));
                levels = TextPackReader.read(file, new String(bytes, StandardCharsets.UTF_8), options)
                        .iterator();
            } catch (IOException e) {
                throw new PackException(file + ": cannot be read");
            }
            if (levels.hasNext()) {
                filesRead++;
            } else {
                filesPassedOver++;
                messages.accept(file + ": holds no board");
            }
        }
        return levels.hasNext() ? levels.next() : null;
    }

    /** How many files and archive members have given a level so far. */
    public int filesRead() {
        return filesRead;
    }

    /** How many were hidden or held no board. */
    public int filesPassedOver() {
        return filesPassedOver;
    }

    @Override
    public void close() {
        levels = Collections.emptyIterator();
    }
}
