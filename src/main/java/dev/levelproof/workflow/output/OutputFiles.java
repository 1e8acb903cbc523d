package dev.levelproof.workflow.output;

import dev.levelproof.config.UsageException;
import dev.levelproof.judge.engine.Engines;
import dev.levelproof.pack.ReadOptions;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * The files that one command will write. It claims them all before it does any work.
 *
 * <p>A file that has content is replaced only by one of the same form. That protects packs, tilesets, settings and
 * databases alike, however the path to them is spelt, and lets a report replace that of the night before.
 */
public final class OutputFiles {
    /** As many as Linux follows. */
    private static final int MOST_LINKS = 40;

    private final List<Path> inputs;
    private final ReadOptions options;
    private final List<Path> claimed = new ArrayList<>();

    /** A file that may be written. */
    public final class Claim {
        private final Path path;
        private final FileForm form;

        private Claim(Path path, FileForm form) {
            this.path = path;
            this.form = form;
        }

        public DraftFile open() {
            return new DraftFile(this);
        }

        Path path() {
            return path;
        }

        void requireSameForm() throws IOException {
            if (!Files.isRegularFile(path) || Files.size(path) == 0) {
                return;
            }
            // The legend and the encoding describe the input, and not what an earlier export wrote.
            if (!form.isFormOf(path, form.isPack() && isInput(path) ? options : ReadOptions.of(options.games()))) {
                throw new UsageException(path + " is left as it is, because it is not " + form
                        + "; write to another place, or delete the file first");
            }
        }
    }

    /** For a command that reads no packs. */
    public OutputFiles() {
        this(List.of(), ReadOptions.of(Engines.notations()));
    }

    /** The inputs are files and folders of levels, as the user gave them. */
    public OutputFiles(List<String> inputs, ReadOptions options) {
        this.inputs = inputs.stream()
                // The shell may have opened a file as standard input.
                .map(input -> input.equals("-") ? "/dev/stdin" : input)
                .map(File::new)
                .filter(input -> input.isFile() || input.isDirectory())
                .map(File::toPath)
                .toList();
        this.options = options;
    }

    /**
     * Asks to write a file. Nothing is changed yet.
     *
     * @throws UsageException if that would spoil the file that is there, or another output
     */
    public Claim claim(Path path, FileForm form) {
        reserve(path);
        try {
            if (!form.isPack() && inputs.stream().anyMatch(input -> Files.isRegularFile(input) && same(input, path))) {
                throw new UsageException(path + " is left as it is, because it is an input; write to another place");
            }
            Claim claim = new Claim(path, form);
            claim.requireSameForm();
            return claim;
        } catch (IOException e) {
            throw new UsageException("cannot write " + path, e);
        }
    }

    /** Keeps other outputs off a file whose writer checks its form itself, as H2 does. */
    public void reserve(Path path) {
        if (options.isMechanics(path)) {
            throw new UsageException(path + " is left as it is, because it holds the rules; write to another place");
        }
        try {
            Path target = targetOf(path);
            if (claimed.stream().anyMatch(other -> same(other, target))) {
                throw new UsageException(path + " is named for two outputs; give each a file of its own");
            }
            claimed.add(target);
        } catch (IOException e) {
            throw new UsageException("cannot write " + path, e);
        }
    }

    /** Whether a file is an input or lies in an input folder, under any name. */
    public boolean isInput(Path file) throws IOException {
        boolean[] found = {false};
        SimpleFileVisitor<Path> search = new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult visitFile(Path input, BasicFileAttributes attributes) {
                found[0] |= same(input, file);
                return found[0] ? FileVisitResult.TERMINATE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path input, IOException leftToTheReader) {
                return FileVisitResult.CONTINUE;
            }
        };
        for (Path input : inputs) {
            Files.walkFileTree(input, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, search);
        }
        return found[0];
    }

    /** Where a path leads once every link is followed, also to a file that does not exist yet. A device is itself. */
    static Path targetOf(Path given) throws IOException {
        Path path = given.toAbsolutePath();
        if (Files.exists(path)) {
            return Files.isRegularFile(path) || Files.isDirectory(path) ? path.toRealPath() : path;
        }
        for (int links = 0; Files.isSymbolicLink(path); links++) {
            if (links == MOST_LINKS) {
                throw new IOException("its links form a loop");
            }
            path = path.resolveSibling(Files.readSymbolicLink(path));
        }
        Path folder = path.getParent();
        return folder == null
                ? path
                : targetOf(folder).resolve(path.getFileName()).normalize();
    }

    private static boolean same(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException oneIsMissing) {
            return false;
        }
    }
}
