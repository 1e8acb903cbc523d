package dev.levelproof.pack;

import dev.levelproof.level.Level;
import dev.levelproof.pack.io.FileHead;
import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.io.PeekedStream;
import dev.levelproof.pack.io.PlainText;
import dev.levelproof.pack.io.TextInput;
import dev.levelproof.pack.io.archive.Decompression;
import dev.levelproof.pack.io.archive.FileKind;
import dev.levelproof.pack.io.archive.Folder;
import dev.levelproof.pack.io.archive.InputEntry;
import dev.levelproof.pack.io.archive.Listing;
import dev.levelproof.pack.io.archive.TarMembers;
import dev.levelproof.pack.io.archive.UnpackBudget;
import dev.levelproof.pack.io.archive.ZipMembers;
import dev.levelproof.pack.locate.BoardEvidence;
import dev.levelproof.pack.read.BrokenFile;
import dev.levelproof.pack.read.LevelReader;
import dev.levelproof.pack.read.NoPackException;
import dev.levelproof.pack.read.PackContext;
import dev.levelproof.pack.read.field.IgnoredFields;
import dev.levelproof.pack.settings.PackSettings;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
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
    private final Iterator<InputEntry> given;
    private final ReadOptions options;
    private final Consumer<String> messages;
    /** Innermost first. */
    private final Deque<Listing> listings = new ArrayDeque<>();
    /** The name under which each folder and each named file was read, by its real path. */
    private final Map<Path, String> visited = new HashMap<>();

    private UnpackBudget budget = new UnpackBudget();
    private @Nullable OpenPack pack;
    private int levelsOfPack;
    private int filesRead;
    private int filesPassedOver;

    private record OpenPack(PackContext context, LevelReader reader, Closeable bytes) {}

    LevelStream(List<InputEntry> given, ReadOptions options, Consumer<String> messages) {
        this.given = given.iterator();
        this.options = options;
        this.messages = messages;
    }

    /** The next level, or {@code null} after the last. */
    public @Nullable Level next() {
        Level level = null;
        while (level == null && (pack != null || !listings.isEmpty() || given.hasNext())) {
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
            if (level == null && levelsOfPack == 0) {
                BoardEvidence.refuseUnreadBoards(open.context().head());
            }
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
        Listing listing = listings.peek();
        String blamed = listing == null ? "" : listing.name();
        InputEntry entry = null;
        try {
            entry = listing == null ? given.next() : listing.next();
            if (entry instanceof InputEntry.OnDisk onDisk) {
                enter(onDisk);
            } else if (entry instanceof InputEntry.Streamed streamed) {
                enter(streamed, null);
            } else if (entry instanceof InputEntry.Hidden) {
                filesPassedOver++;
            }
            return null;
        } catch (IOException e) {
            return broken(entry == null ? blamed : entry.name(), 0, 1, e);
        } finally {
            if (entry == null && listings.remove(listing)) {
                release(listing);
            }
        }
    }

    private void enter(InputEntry.OnDisk entry) throws IOException {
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
            listings.push(new Folder(entry.name(), path));
        } else if (kind.isOther() && !entry.given()) {
            passOver(entry.name(), "it is a pipe, socket or device");
        } else {
            InputEntry.Opener opener = () -> Files.newInputStream(path);
            enter(new InputEntry.Streamed(entry.name(), opener, new UnpackBudget(), 0), kind.isOther() ? null : path);
        }
    }

    /**
     * Finds links that loop and paths that overlap. The files of a folder are remembered only while more paths are to
     * come, so that one folder of a million files costs no memory here.
     */
    private @Nullable String readBefore(InputEntry.OnDisk entry, boolean isFolder) throws IOException {
        Path path = entry.path();
        // A link to a file is a file of its own: its name may say more, such as the game.
        Path real = isFolder ? path.toRealPath() : path.toAbsolutePath().normalize();
        return isFolder || given.hasNext() ? visited.putIfAbsent(real, entry.name()) : visited.get(real);
    }

    /** Opens bytes as what they turn out to be. {@code file} is where they stand on disk, if they do. */
    private void enter(InputEntry.Streamed entry, @Nullable Path file) throws IOException {
        budget = entry.budget();
        InputStream opened = entry.opener().open();
        PackSettings settings = options.settingsFor(entry.name());
        PeekedStream in = new PeekedStream(entry.depth() == 0 ? budget.earning(opened) : opened, settings.live());
        try {
            FileKind kind = FileKind.of(in.head());
            switch (kind) {
                case UNPACKED -> openPack(entry.name(), file, settings, in);
                case GZIP, BZIP2, ZIP, TAR -> unpack(entry, kind, in, file);
                case OTHER_ARCHIVE ->
                    throw new IOException("only zip, gzip, bzip2 and tar are opened; unpack it first");
            }
        } catch (IOException e) {
            release(in);
            throw e;
        }
    }

    private void openPack(String name, @Nullable Path file, PackSettings settings, PeekedStream in) throws IOException {
        TextInput text = new TextInput(name, in, options.encoding());
        FileHead head = text.head();
        PackContext context = new PackContext(head, file, settings, new FileWarnings(name, messages));
        try {
            if (head.isBinary()) {
                in.requireSound();
                throw new NoPackException("it is binary");
            }
            pack = new OpenPack(
                    context, new IgnoredFields(InputFormats.of(head).open(text, context), settings.live()), in);
            levelsOfPack = 0;
        } catch (NoPackException e) {
            in.close();
            passOver(name, BrokenFile.reason(e));
        }
    }

    private void unpack(InputEntry.Streamed entry, FileKind kind, InputStream in, @Nullable Path file)
            throws IOException {
        if (entry.depth() >= Limits.ARCHIVE_DEPTH) {
            throw new LimitExceeded("archives may nest " + Limits.ARCHIVE_DEPTH + " deep at most; unpack it first");
        }
        if (kind == FileKind.TAR) {
            listings.push(new TarMembers(entry, in));
        } else if (kind == FileKind.ZIP) {
            try (in) {
                listings.push(file == null ? ZipMembers.ofStream(entry, in) : ZipMembers.ofFile(entry, file));
            }
        } else {
            InputEntry.Opener content = () -> budget.spending(Decompression.open(kind, in));
            enter(new InputEntry.Streamed(entry.name(), content, budget, entry.depth() + 1), null);
        }
    }

    private Level broken(String name, int levelsRead, int line, IOException failure) {
        filesRead += levelsRead == 0 ? 1 : 0;
        IOException reported = failure;
        while (budget.isSpent() && !listings.isEmpty() && !(listings.peek() instanceof Folder)) {
            Listing abandoned = listings.pop();
            release(abandoned);
            reported =
                    new LimitExceeded(failure.getMessage() + " (the rest of " + abandoned.name() + " is unread too)");
        }
        FileHead unread = new FileHead(name, "", false);
        PackContext context =
                new PackContext(unread, null, options.settingsFor(name), new FileWarnings(name, messages));
        return BrokenFile.level(context, levelsRead, line, reported);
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
        while (!listings.isEmpty()) {
            release(listings.pop());
        }
        given.forEachRemaining(unread -> {});
    }
}
