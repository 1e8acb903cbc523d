package dev.levelproof.pack.read.text;

import dev.levelproof.level.Level;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.LineReader;
import dev.levelproof.pack.io.PlainText;
import dev.levelproof.pack.io.TextInput;
import dev.levelproof.pack.parse.text.LineClassifier;
import dev.levelproof.pack.parse.text.Prose;
import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.read.BrokenFile;
import dev.levelproof.pack.read.LevelReader;
import dev.levelproof.pack.read.PackContext;
import dev.levelproof.pack.settings.SymbolTable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives the one level of {@code NAME.sok} or {@code NAME.xsb} the moves in {@code NAME.sol}. */
final class SolutionFile implements LevelReader {
    private final LevelReader levels;
    private final Path file;
    private final PackContext pack;
    private @Nullable Level second;
    private @Nullable IOException failure;
    private Map<String, Value> otherFields = Map.of();
    private boolean started;

    private SolutionFile(LevelReader levels, Path file, PackContext pack) {
        this.levels = levels;
        this.file = file;
        this.pack = pack;
    }

    /** The same levels, with the solution if there is such a file. */
    static LevelReader beside(LevelReader levels, PackContext pack) {
        String name = pack.name().substring(pack.name().lastIndexOf('/') + 1);
        String ending = name.substring(name.lastIndexOf('.') + 1);
        if (!name.contains(".") || !(ending.equalsIgnoreCase("sok") || ending.equalsIgnoreCase("xsb"))) {
            return levels;
        }
        String stem = name.substring(0, name.length() - ending.length());
        Path file = pack.fileBeside(stem + "sol");
        file = file == null ? pack.fileBeside(stem + "SOL") : file;
        return file == null ? levels : new SolutionFile(levels, file, pack);
    }

    @Override
    public @Nullable Level next() throws IOException {
        if (failure != null) {
            throw failure;
        }
        Level level = second == null ? levels.next() : second;
        otherFields = levels.otherFields();
        second = null;
        if (started || level == null) {
            return level;
        }
        started = true;
        try {
            second = levels.next();
        } catch (IOException e) {
            failure = e;
            return level;
        }
        if (second != null) {
            pack.warn(1, file.getFileName() + " is not read, because this file has more than one level");
            return level;
        }
        return withSolutions(level);
    }

    @Override
    public Map<String, Value> otherFields() {
        return otherFields;
    }

    private Level withSolutions(Level level) {
        List<StoredSolution> solutions = new ArrayList<>(level.solutions());
        try {
            for (StoredSolution found : read()) {
                solutions.add(new StoredSolution(
                        PlainText.title("Solution in " + file.getFileName()), found.moves(), 0, found.notes()));
            }
        } catch (IOException e) {
            failure = new IOException(file.getFileName() + ": " + BrokenFile.reason(e), e);
        }
        if (failure == null && solutions.size() == level.solutions().size()) {
            pack.warn(1, file.getFileName() + " holds no solution in the letters l, u, r and d");
        }
        return level.withSolutions(solutions);
    }

    private List<StoredSolution> read() throws IOException {
        try (TextInput input = TextInput.open(file)) {
            LineReader lines = new LineReader(input.text());
            LineClassifier classifier =
                    new LineClassifier(new SymbolTable(pack.games().alphabet()));
            Prose prose = Prose.after(0, pack.games());
            // The file's name is the heading, without which a few moves could be a word.
            prose.add(classifier.classify(0, "Solution"));
            for (String line = lines.next(); line != null && !prose.overflowed(); line = lines.next()) {
                prose.add(classifier.classify(lines.number(), line));
            }
            if (prose.overflowed()) {
                throw new LimitExceeded("it has more text than may follow a board");
            }
            return new MoveLists(prose).solutions(prose.lines().size());
        }
    }

    @Override
    public int line() {
        return levels.line();
    }
}
