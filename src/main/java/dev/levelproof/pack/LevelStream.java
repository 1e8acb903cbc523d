package dev.levelproof.pack;

import dev.levelproof.level.Level;
import dev.levelproof.level.Source;
import dev.levelproof.pack.io.FileHead;
import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.io.MergeConflict;
import dev.levelproof.pack.io.PeekedStream;
import dev.levelproof.pack.io.PlainText;
import dev.levelproof.pack.io.TextInput;
import dev.levelproof.pack.io.archive.Decompression;
import dev.levelproof.pack.io.archive.FileKind;
import dev.levelproof.pack.io.archive.Folder;
import dev.levelproof.pack.io.archive.InputEntry;
import dev.levelproof.pack.io.archive.Listing;
import dev.levelproof.pack.io.archive.ReferredFiles;
import dev.levelproof.pack.io.archive.TarMembers;
import dev.levelproof.pack.io.archive.UnpackBudget;
import dev.levelproof.pack.io.archive.ZipMembers;
import dev.levelproof.pack.locate.BoardEvidence;
import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.read.BrokenFile;
import dev.levelproof.pack.read.InputFormat;
import dev.levelproof.pack.read.LegendAdvice;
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
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The levels of some paths, in input order. Only one thread may use it at a time. */
public final class LevelStream implements AutoCloseable {
    private final Iterator<InputEntry> given;
    private final ReadOptions options;
    private final Consumer<String> messages;
    /** Innermost first. */
    private final Deque<OpenListing> listings = new ArrayDeque<>();
    /** The name under which each folder and each named file was read, by its real path. */
    private final Map<Path, String> visited = new HashMap<>();

    private final Deque<Level> ready = new ArrayDeque<>();

    private final Worlds worlds;

    /** Whether the entry that was entered last is a file that the user named. */
    private boolean named;

    /** Whether it is standard input or another pipe. */
    private boolean fromPipe;

    private final ReferredFiles referred = new ReferredFiles();

    private final LegendAdvice.Given advice = new LegendAdvice.Given();
    private @Nullable FileObserver observer;
    private UnpackBudget budget = new UnpackBudget();
    private @Nullable BiConsumer<Source, Map<String, Value>> otherFields;
    private @Nullable OpenPack pack;
    private int levelsOfPack;
    private int filesRead;
    private int filesPassedOver;

    private record OpenPack(PackContext context, LevelReader reader, LegendAdvice advice, TextInput text) {}

    private record OpenListing(Listing listing, FileSeries series) {}

    LevelStream(List<InputEntry> given, ReadOptions options, Consumer<String> messages) {
        this.given = given.iterator();
        this.options = options;
        this.messages = messages;
        this.worlds = new Worlds(options, ready::add);
    }

    /** The next level, or {@code null} after the last. */
    public @Nullable Level next() {
        while (ready.isEmpty() && (pack != null || !listings.isEmpty() || given.hasNext())) {
            if (pack == null) {
                enterNext();
            } else {
                readFrom(pack);
            }
            if (pack == null) {
                worlds.endFile();
            }
        }
        return ready.poll();
    }

    /** Has each file that a pack refers to, such as a tileset, announced before it is read. It may be missing. */
    public void onReferredFile(Consumer<Path> listener) {
        referred.listen(listener);
    }

    /** Has the fields of each record that its level does not hold announced, before the level is given. */
    public void onOtherFields(BiConsumer<Source, Map<String, Value>> listener) {
        otherFields = listener;
    }

    /** Has these bytes stand for a file that a pack refers to, given by its real path. */
    public void readInstead(Path file, byte[] content) {
        referred.readInstead(file, content);
    }

    /** Has what each file gives told, as it is read. No legend is suggested then. */
    public void observe(FileObserver listener) {
        observer = listener;
    }

    /** How many files and archive members have given a level so far, if only one that says that they are broken. */
    public int filesRead() {
        return filesRead;
    }

    /** How many were hidden, excluded or no packs. A hidden folder counts as one. */
    public int filesPassedOver() {
        return filesPassedOver;
    }

    private void readFrom(OpenPack open) {
        String name = open.context().name();
        try {
            Level level = open.reader().next();
            if (level != null) {
                if (levelsOfPack++ == 0) {
                    filesRead++;
                    if (!listings.isEmpty()) {
                        listings.element().series().addPack(name);
                    }
                }
                add(level, name);
                return;
            }
            closePack();
            if (levelsOfPack == 0) {
                BoardEvidence.refuseUnreadBoards(open.context().head());
                account(new BareFile(name, "it holds no board", false));
            }
        } catch (IOException e) {
            closePack();
            failed(open.context().head(), levelsOfPack, open.reader().line(), e);
        }
    }

    private void enterNext() {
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
            broken(entry == null ? blamed : entry.name(), 0, 1, e);
        } finally {
            if (entry == null && open != null && listings.remove(open)) {
                open.series().end();
                release(open.listing());
            }
        }
    }

    private void enter(InputEntry entry, boolean isGiven) throws IOException {
        if (entry instanceof InputEntry.Hidden || options.excludes(entry.name())) {
            filesPassedOver++;
        } else if (!isGiven && FileNames.isBackup(entry.name())) {
            passOver(entry.name(), "it is a backup");
        } else if (entry instanceof InputEntry.OnDisk onDisk) {
            enter(onDisk);
        } else if (entry instanceof InputEntry.Streamed streamed) {
            enter(streamed, null);
        } else if (entry instanceof InputEntry.Link link && link.inside()) {
            passOver(link.name(), "it is a link to " + link.target() + ", which is read under that name");
        } else if (entry instanceof InputEntry.Link link) {
            account(new BareFile(link.name(), "it is a link to " + link.target() + ", which the archive lacks", true));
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
        } else if (kind.isDirectory() && !entry.given() && FileNames.isOfTools(path)) {
            passOver(entry.name(), "it is a folder that tools fill");
        } else if (kind.isDirectory()) {
            push(new Folder(entry.name(), path));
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
        PackContext context = new PackContext(head, file, settings, new FileWarnings(name, messages), referred);
        BareFile bare = BareFile.ifHollow(head);
        if (bare != null || head.isBinary()) {
            in.requireSound();
            in.close();
            account(bare != null ? bare : new BareFile(name, "it is binary", false));
            return;
        }
        InputFormat format = InputFormats.of(head);
        try {
            LegendAdvice advised = new LegendAdvice(
                    passingFields(format.open(text, context)), context, observer == null ? advice : null);
            pack = new OpenPack(context, new IgnoredFields(advised, settings.live()), advised, text);
            levelsOfPack = 0;
        } catch (NoPackException e) {
            in.close();
            if (format instanceof EngineFormat) {
                account(new BareFile(name, BrokenFile.reason(e), false));
            } else {
                failed(head, 0, 1, e);
            }
        } catch (MergeConflict e) {
            in.close();
            failed(head, 0, 1, e);
        }
    }

    private LevelReader passingFields(LevelReader reader) {
        return otherFields == null ? reader : new FieldPassingReader(reader, otherFields);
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

    private void failed(FileHead head, int levelsRead, int line, IOException failure) {
        String name = head.name();
        if (failure instanceof NoPackException && levelsRead == 0) {
            // Solutions and tilesets go with packs, so they are named along with them and numbered as they are.
            passOver(name, BrokenFile.reason(failure));
        } else if (failure instanceof MergeConflict && levelsRead == 0 && !BoardEvidence.mayHoldBoards(head)) {
            account(new BareFile(name, BrokenFile.reason(failure), true));
        } else {
            broken(name, levelsRead, failure instanceof MergeConflict conflict ? conflict.line() : line, failure);
        }
    }

    /** Fails a file that gave no level, if it should hold some, and otherwise passes over it. */
    private void account(BareFile file) {
        // Nothing on standard input is no damage: a generator may have made no level, or a file had no old version.
        boolean piped = !named && listings.isEmpty();
        String due = piped ? null : file.dueLevels(options.settingsFor(file.name()), named);
        if (due != null) {
            fail(file, due);
        } else if (listings.isEmpty()) {
            passOver(file.name(), file.reason());
        } else {
            listings.element().series().add(file);
        }
    }

    private void push(Listing listing) {
        FileSeries series = new FileSeries(file -> passOver(file.name(), file.reason()), this::fail);
        listings.push(new OpenListing(listing, series));
    }

    private void fail(BareFile file, String dueLevels) {
        broken(file.name(), 0, 1, file.failure(dueLevels));
    }

    private void broken(String name, int levelsRead, int line, IOException failure) {
        filesRead += levelsRead == 0 ? 1 : 0;
        IOException reported = failure;
        while (budget.isSpent() && !listings.isEmpty() && !(listings.element().listing() instanceof Folder)) {
            Listing abandoned = listings.pop().listing();
            release(abandoned);
            reported =
                    new LimitExceeded(failure.getMessage() + " (the rest of " + abandoned.name() + " is unread too)");
        }
        FileHead unread = new FileHead(name, "", false);
        PackContext context =
                new PackContext(unread, null, options.settingsFor(name), new FileWarnings(name, messages));
        add(BrokenFile.level(context, levelsRead, line, reported), name);
    }

    private void add(Level level, String file) {
        if (observer != null) {
            observer.level(file, level);
        }
        worlds.add(level, file, fromPipe);
    }

    private void passOver(String name, String reason) {
        filesPassedOver++;
        if (observer != null) {
            observer.passedOver(name, reason);
        }
        messages.accept(PlainText.of(name + ": passed over: " + reason));
    }

    private void closePack() {
        OpenPack open = pack;
        pack = null;
        if (open == null) {
            return;
        }
        release(open.text());
        if (observer != null && observer.wantsBoards(open.context().name())) {
            observer.boards(open.context().name(), open.advice().sketches());
        }
        open.text()
                .undecoded()
                .filter(undecoded -> levelsOfPack > 0)
                .ifPresent(undecoded -> messages.accept(PlainText.of(open.context()
                                .name() + ":" + undecoded.line()
                        + ": some bytes from here on are not " + undecoded.charset() + ", and are read as U+FFFD;"
                        + " name the file's encoding with --encoding, or save it in one throughout")));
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
            release(listings.pop().listing());
        }
        worlds.endFile();
        ready.clear();
        given.forEachRemaining(unread -> {});
    }
}
