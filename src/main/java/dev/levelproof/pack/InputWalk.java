package dev.levelproof.pack;

import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.io.PeekedStream;
import dev.levelproof.pack.io.PlainText;
import dev.levelproof.pack.io.archive.Decompression;
import dev.levelproof.pack.io.archive.FileKind;
import dev.levelproof.pack.io.archive.Folder;
import dev.levelproof.pack.io.archive.InputEntry;
import dev.levelproof.pack.io.archive.Listing;
import dev.levelproof.pack.io.archive.TarMembers;
import dev.levelproof.pack.io.archive.UnpackBudget;
import dev.levelproof.pack.io.archive.ZipMembers;
import dev.levelproof.pack.read.BrokenFile;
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

/** Goes through paths, folders and archives in order, and knows which of their files should hold levels. */
final class InputWalk {
    /** Takes what the walk comes upon. */
    interface Visitor {
        /** A file that is no archive. {@code file} is where it stands on disk, if it does. */
        void open(String name, @Nullable Path file, PackSettings settings, PeekedStream in) throws IOException;

        /** A file or folder that is hidden or excluded. */
        void hidden();

        void passOver(String name, String reason);

        void broken(String name, IOException failure);

        /** A file that gave no level, though it should have for this reason. */
        void fail(BareFile file, String dueLevels);
    }

    private record OpenListing(Listing listing, FileSeries series) {}

    private final Iterator<InputEntry> given;
    private final ReadOptions options;
    private final Consumer<String> messages;
    private final Visitor visitor;

    /** Innermost first. */
    private final Deque<OpenListing> listings = new ArrayDeque<>();
    /** The name under which each folder and each named file was read, by its real path. */
    private final Map<Path, String> visited = new HashMap<>();

    /** Whether the entry that was entered last is a file that the user named. */
    private boolean named;

    /** Whether it is standard input or another pipe. */
    private boolean fromPipe;

    private UnpackBudget budget = new UnpackBudget();

    InputWalk(List<InputEntry> given, ReadOptions options, Consumer<String> messages, Visitor visitor) {
        this.given = given.iterator();
        this.options = options;
        this.messages = messages;
        this.visitor = visitor;
    }

    boolean hasNext() {
        return !listings.isEmpty() || given.hasNext();
    }

    boolean isFromPipe() {
        return fromPipe;
    }

    /** Notes that a file has given a level, so that those named like it should too. */
    void addPack(String name) {
        if (!listings.isEmpty()) {
            listings.element().series().addPack(name);
        }
    }

    /** Enters the next file, folder or member of an archive. */
    void enterNext() {
        OpenListing open = listings.peek();
        String blamed = open == null ? "" : open.listing().name();
        InputEntry entry = null;
        try {
            entry = open == null ? given.next() : open.listing().next();
            named = entry instanceof InputEntry.OnDisk onDisk && onDisk.given() && Files.isRegularFile(onDisk.path());
            fromPipe = entry instanceof InputEntry.OnDisk onDisk
                    ? onDisk.given() && !named
                    : entry != null && entry.name().equals(Packs.STANDARD_INPUT);
            if (entry != null) {
                enter(entry, open == null);
            }
        } catch (IOException e) {
            visitor.broken(entry == null ? blamed : entry.name(), e);
        } finally {
            if (entry == null && open != null && listings.remove(open)) {
                open.series().end();
                release(open.listing());
            }
        }
    }

    private void enter(InputEntry entry, boolean isGiven) throws IOException {
        if (entry instanceof InputEntry.Hidden || options.excludes(entry.name())) {
            visitor.hidden();
        } else if (!isGiven && FileNames.isBackup(entry.name())) {
            visitor.passOver(entry.name(), "it is a backup");
        } else if (entry instanceof InputEntry.OnDisk onDisk) {
            enter(onDisk);
        } else if (entry instanceof InputEntry.Streamed streamed) {
            enter(streamed, null);
        } else if (entry instanceof InputEntry.Link link && link.inside()) {
            visitor.passOver(link.name(), "it is a link to " + link.target() + ", which is read under that name");
        } else if (entry instanceof InputEntry.Link link) {
            account(new BareFile(link.name(), "it is a link to " + link.target() + ", which the archive lacks", true));
        }
    }

    private void enter(InputEntry.OnDisk entry) throws IOException {
        Path path = entry.path();
        if (Files.isSymbolicLink(path) && !Files.exists(path) && !Files.notExists(path)) {
            visitor.passOver(entry.name(), "its links form a loop, or lead where they cannot be followed");
            return;
        }
        BasicFileAttributes kind = Files.readAttributes(path, BasicFileAttributes.class);
        String earlier = kind.isOther() ? null : readBefore(entry, kind.isDirectory());
        if (earlier != null) {
            visitor.passOver(entry.name(), "it is read already, as " + earlier);
        } else if (kind.isDirectory() && !entry.given() && FileNames.isOfTools(path)) {
            visitor.passOver(entry.name(), "it is a folder that tools fill");
        } else if (kind.isDirectory()) {
            push(new Folder(entry.name(), path));
        } else if (kind.isOther() && !entry.given()) {
            visitor.passOver(entry.name(), "it is a pipe, socket or device");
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
                case UNPACKED -> visitor.open(entry.name(), file, settings, in);
                case GZIP, BZIP2, ZIP, TAR -> unpack(entry, kind, in, file);
                case OTHER_ARCHIVE ->
                    throw new IOException("only zip, gzip, bzip2 and tar are opened; unpack it first");
            }
        } catch (IOException e) {
            release(in);
            throw e;
        }
    }

    private void unpack(InputEntry.Streamed entry, FileKind kind, InputStream in, @Nullable Path file)
            throws IOException {
        if (entry.depth() >= Limits.ARCHIVE_DEPTH) {
            throw new LimitExceeded("archives may nest " + Limits.ARCHIVE_DEPTH + " deep at most; unpack it first");
        }
        if (kind == FileKind.TAR) {
            push(new TarMembers(entry, in));
        } else if (kind == FileKind.ZIP) {
            try (in) {
                push(file == null ? ZipMembers.ofStream(entry, in) : ZipMembers.ofFile(entry, file));
            }
        } else {
            InputEntry.Opener content = () -> budget.spending(Decompression.open(kind, in));
            enter(new InputEntry.Streamed(entry.name(), content, budget, entry.depth() + 1), null);
        }
    }

    /** Fails a file that gave no level, if it should hold some, and otherwise passes over it. */
    void account(BareFile file) {
        // Nothing on standard input is no damage: a generator may have made no level, or a file had no old version.
        boolean piped = !named && listings.isEmpty();
        String due = piped ? null : file.dueLevels(options.settingsFor(file.name()), named);
        if (due != null) {
            visitor.fail(file, due);
        } else if (listings.isEmpty()) {
            visitor.passOver(file.name(), file.reason());
        } else {
            listings.element().series().add(file);
        }
    }

    private void push(Listing listing) {
        FileSeries series = new FileSeries(file -> visitor.passOver(file.name(), file.reason()), visitor::fail);
        listings.push(new OpenListing(listing, series));
    }

    /** Leaves the archives that have unpacked to too much, and gives the failure with a word on them. */
    IOException abandonIfSpent(IOException failure) {
        IOException reported = failure;
        while (budget.isSpent() && !listings.isEmpty() && !(listings.element().listing() instanceof Folder)) {
            Listing abandoned = listings.pop().listing();
            release(abandoned);
            reported =
                    new LimitExceeded(failure.getMessage() + " (the rest of " + abandoned.name() + " is unread too)");
        }
        return reported;
    }

    void release(@Nullable Closeable input) {
        try {
            if (input != null) {
                input.close();
            }
        } catch (IOException e) {
            messages.accept(PlainText.of("a file could not be closed: " + BrokenFile.reason(e)));
        }
    }

    void close() {
        while (!listings.isEmpty()) {
            release(listings.pop().listing());
        }
        given.forEachRemaining(unread -> {});
    }
}
