package dev.levelproof.pack;

import dev.levelproof.level.Level;
import dev.levelproof.level.Source;
import dev.levelproof.pack.io.FileHead;
import dev.levelproof.pack.io.MergeConflict;
import dev.levelproof.pack.io.PeekedStream;
import dev.levelproof.pack.io.PlainText;
import dev.levelproof.pack.io.TextInput;
import dev.levelproof.pack.io.archive.InputEntry;
import dev.levelproof.pack.io.archive.ReferredFiles;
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
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The levels of some paths, in input order. Only one thread may use it at a time. */
public final class LevelStream implements AutoCloseable {
    private final ReadOptions options;
    private final Consumer<String> messages;
    private final InputWalk walk;
    private final Deque<Level> ready = new ArrayDeque<>();

    private final Worlds worlds;

    private final ReferredFiles referred = new ReferredFiles();

    private final LegendAdvice.Given advice = new LegendAdvice.Given();
    private @Nullable FileObserver observer;
    private @Nullable BiConsumer<Source, Map<String, Value>> otherFields;
    private @Nullable OpenPack pack;
    private int levelsOfPack;
    private int filesRead;
    private int filesPassedOver;

    private record OpenPack(PackContext context, LevelReader reader, LegendAdvice advice, TextInput text) {}

    private final class Visitor implements InputWalk.Visitor {
        @Override
        public void open(String name, @Nullable Path file, PackSettings settings, PeekedStream in) throws IOException {
            openPack(name, file, settings, in);
        }

        @Override
        public void hidden() {
            filesPassedOver++;
        }

        @Override
        public void passOver(String name, String reason) {
            LevelStream.this.passOver(name, reason);
        }

        @Override
        public void broken(String name, IOException failure) {
            LevelStream.this.broken(name, 0, 1, failure);
        }

        @Override
        public void fail(BareFile file, String dueLevels) {
            broken(file.name(), file.failure(dueLevels));
        }
    }

    LevelStream(List<InputEntry> given, ReadOptions options, Consumer<String> messages) {
        this.walk = new InputWalk(given, options, messages, new Visitor());
        this.options = options;
        this.messages = messages;
        this.worlds = new Worlds(options, ready::add);
    }

    /** The next level, or {@code null} after the last. */
    public @Nullable Level next() {
        while (ready.isEmpty() && (pack != null || walk.hasNext())) {
            if (pack == null) {
                walk.enterNext();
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
                    walk.addPack(name);
                }
                add(level, name);
                return;
            }
            closePack();
            if (levelsOfPack == 0) {
                BoardEvidence.refuseUnreadBoards(open.context().head());
                walk.account(new BareFile(name, "it holds no board", false));
            }
        } catch (IOException e) {
            closePack();
            failed(open.context().head(), levelsOfPack, open.reader().line(), e);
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
            walk.account(bare != null ? bare : new BareFile(name, "it is binary", false));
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
                walk.account(new BareFile(name, BrokenFile.reason(e), false));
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

    private void failed(FileHead head, int levelsRead, int line, IOException failure) {
        String name = head.name();
        if (failure instanceof NoPackException && levelsRead == 0) {
            // Solutions and tilesets go with packs, so they are named along with them and numbered as they are.
            passOver(name, BrokenFile.reason(failure));
        } else if (failure instanceof MergeConflict && levelsRead == 0 && !BoardEvidence.mayHoldBoards(head)) {
            walk.account(new BareFile(name, BrokenFile.reason(failure), true));
        } else {
            broken(name, levelsRead, failure instanceof MergeConflict conflict ? conflict.line() : line, failure);
        }
    }

    private void broken(String name, int levelsRead, int line, IOException failure) {
        filesRead += levelsRead == 0 ? 1 : 0;
        IOException reported = walk.abandonIfSpent(failure);
        FileHead unread = new FileHead(name, "", false);
        PackContext context =
                new PackContext(unread, null, options.settingsFor(name), new FileWarnings(name, messages));
        add(BrokenFile.level(context, levelsRead, line, reported), name);
    }

    private void add(Level level, String file) {
        if (observer != null) {
            observer.level(file, level);
        }
        worlds.add(level, file, walk.isFromPipe());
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
        walk.release(open.text());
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

    @Override
    public void close() {
        closePack();
        walk.close();
        worlds.endFile();
        ready.clear();
    }
}
