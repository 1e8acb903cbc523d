package dev.levelproof.pack;

import dev.levelproof.level.Level;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The levels of some paths, in input order. Only one thread may use it at a time. */
public final class LevelStream implements AutoCloseable {
    private final Iterator<Entry> given;
    private final ReadOptions options;
    private final Consumer<String> messages;
    /** Innermost first. */
    private final Deque<Container> containers = new ArrayDeque<>();
    /** The name under which each folder and each named file was read, by its real path. */
    private final Map<Path, String> visited = new HashMap<>();

    private Expansion expansion = new Expansion();
    private @Nullable OpenPack pack;
    private int levelsOfPack;
    private int filesRead;
    private int filesPassedOver;

    private record OpenPack(PackContext context, LevelReader reader, Closeable bytes) {}

    LevelStream(List<Entry> given, ReadOptions options, Consumer<String> messages) {
        this.given = given.iterator();
        this.options = options;
        this.messages = messages;
    }

    /** The next level, or {@code null} after the last. */
    public @Nullable Level next() {
        Level level = null;
        while (level == null && (pack != null || !containers.isEmpty() || given.hasNext())) {
            level = pack == null ? enterNext() : readFrom(pack);
        }
        return level;
    }

    /** How many files and archive members have given a level so far, if only one that says that they are broken. */
    public int filesRead() {
        return filesRead;
    }

    /** How many were hidden, binary or held no board. A hidden folder counts as one. */
    public int filesPassedOver() {
        return filesPassedOver;
    }

    private @Nullable Level readFrom(OpenPack open) {
        Level level;
        try {
            level = open.reader().next();
        } catch (IOException e) {
            closePack();
            return broken(open.context().name(), levelsOfPack, open.reader().line(), e);
        }
        if (level != null) {
            filesRead += levelsOfPack++ == 0 ? 1 : 0;
            return level;
        }
        closePack();
        if (levelsOfPack == 0) {
            passOver(open.context().name(), "it holds no board");
        }
        return null;
    }

    /** Opens the next entry. Gives a level only if that fails. */
    private @Nullable Level enterNext() {
        Container container = containers.peek();
        String blamed = container == null ? "" : container.name();
        Entry entry = null;
        try {
            entry = container == null ? given.next() : container.next();
            if (entry instanceof Entry.OnDisk onDisk) {
                enter(onDisk);
            } else if (entry instanceof Entry.Streamed streamed) {
                enter(streamed, null);
            } else if (entry instanceof Entry.Hidden) {
                filesPassedOver++;
            }
            return null;
        } catch (IOException e) {
            return broken(entry == null ? blamed : entry.name(), 0, 1, e);
        } finally {
            if (entry == null && containers.remove(container)) {
                release(container);
            }
        }
    }

    private void enter(Entry.OnDisk entry) throws IOException {
        Path path = entry.path();
        if (Files.isSymbolicLink(path) && !Files.exists(path) && !Files.notExists(path)) {
            passOver(entry.name(), "its links form a loop, or lead where they cannot be followed");
            return;
        }
        BasicFileAttributes kind = Files.readAttributes(path, BasicFileAttributes.class);
        String earlier = kind.isOther() ? null : readBefore(entry, kind.isDirectory());
        if (earlier != null) {
            passOver(entry.name(), "it is read already, as " + earlier);
        } else if (kind.isDirectory()) {
            containers.push(new Folder(entry.name(), path));
        } else if (kind.isOther() && !entry.given()) {
            passOver(entry.name(), "it is a pipe, socket or device");
        } else {
            Entry.Opener opener = () -> Files.newInputStream(path);
            enter(new Entry.Streamed(entry.name(), opener, new Expansion(), 0), kind.isOther() ? null : path);
        }
    }

    /**
     * Finds links that loop and paths that overlap. The files of a folder are remembered only while more paths are to
     * come, so that one folder of a million files costs no memory here.
     */
    private @Nullable String readBefore(Entry.OnDisk entry, boolean isFolder) throws IOException {
        Path path = entry.path();
        // A link to a file is a file of its own: its name may say more, such as the game.
        Path real = isFolder ? path.toRealPath() : path.toAbsolutePath().normalize();
        return isFolder || given.hasNext() ? visited.putIfAbsent(real, entry.name()) : visited.get(real);
    }

    /** Opens bytes as what they turn out to be. {@code file} is where they stand on disk, if they do. */
    private void enter(Entry.Streamed entry, @Nullable Path file) throws IOException {
        expansion = entry.expansion();
        InputStream opened = entry.opener().open();
        PeekedStream in = new PeekedStream(entry.depth() == 0 ? expansion.earning(opened) : opened);
        try {
            FileKind kind = FileKind.of(in.head(), options.encoding());
            switch (kind) {
                case TEXT, SLC -> openPack(entry.name(), kind, in);
                case GZIP, BZIP2, ZIP, TAR -> unpack(entry, kind, in, file);
                case OTHER_ARCHIVE ->
                    throw new IOException("only zip, gzip, bzip2 and tar are opened; unpack it first");
                case RICH_TEXT -> throw new IOException("it is rich text (RTF); save it as plain text");
                case BINARY -> {
                    in.requireSound();
                    in.close();
                    passOver(entry.name(), "it is binary");
                }
            }
        } catch (IOException e) {
            release(in);
            throw e;
        }
    }

    private void openPack(String name, FileKind kind, PeekedStream in) throws IOException {
        PackContext context = new PackContext(name, options, messages);
        Reader text = Decoding.open(in, options.encoding());
        LevelReader reader = kind == FileKind.SLC ? SlcReader.open(text, context) : new TextPackReader(text, context);
        pack = new OpenPack(context, reader, in);
        levelsOfPack = 0;
    }

    private void unpack(Entry.Streamed entry, FileKind kind, InputStream in, @Nullable Path file) throws IOException {
        if (entry.depth() >= Limits.ARCHIVE_DEPTH) {
            throw new LimitExceeded("archives may nest " + Limits.ARCHIVE_DEPTH + " deep at most; unpack it first");
        }
        if (kind == FileKind.TAR) {
            containers.push(new TarMembers(entry, in));
        } else if (kind == FileKind.ZIP) {
            try (in) {
                containers.push(file == null ? ZipMembers.ofStream(entry, in) : ZipMembers.ofFile(entry, file));
            }
        } else {
            Entry.Opener content = () -> expansion.spending(Decompression.open(kind, in));
            enter(new Entry.Streamed(entry.name(), content, expansion, entry.depth() + 1), null);
        }
    }

    private Level broken(String name, int levelsRead, int line, IOException failure) {
        filesRead += levelsRead == 0 ? 1 : 0;
        IOException reported = failure;
        while (expansion.isSpent() && !containers.isEmpty() && !(containers.peek() instanceof Folder)) {
            Container abandoned = containers.pop();
            release(abandoned);
            reported =
                    new LimitExceeded(failure.getMessage() + " (the rest of " + abandoned.name() + " is unread too)");
        }
        return BrokenFile.level(new PackContext(name, options, messages), levelsRead, line, reported);
    }

    private void passOver(String name, String reason) {
        filesPassedOver++;
        messages.accept(PlainText.of(name + ": passed over: " + reason));
    }

    private void closePack() {
        release(pack == null ? null : pack.bytes());
        pack = null;
    }

    private void release(@Nullable Closeable input) {
        try {
            if (input != null) {
                input.close();
            }
        } catch (IOException e) {
            messages.accept(PlainText.of("a file could not be closed: " + BrokenFile.reason(e)));
        }
    }

    @Override
    public void close() {
        closePack();
        while (!containers.isEmpty()) {
            release(containers.pop());
        }
        given.forEachRemaining(unread -> {});
    }
}
