package dev.levelproof.config;

import dev.levelproof.level.Level;
import dev.levelproof.pack.LevelStream;
import dev.levelproof.pack.Packs;
import dev.levelproof.pack.ReadOptions;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A pattern of {@code [[packs]]}. One that matches nothing would leave its settings unused without a word. */
public final class DeclaredPattern {
    private final PackPattern pattern;
    private final Supplier<UsageException> complaint;

    DeclaredPattern(PackPattern pattern, Supplier<UsageException> complaint) {
        this.pattern = pattern;
        this.complaint = complaint;
    }

    /** It looks where a match is cheapest to find: at the paths, then anywhere, and last inside the paths' archives. */
    void requireMatch(List<String> paths, ReadOptions read) {
        if (paths.stream().map(Path::of).noneMatch(this::matchesFileIn)
                && !matchesFileIn(pattern.root())
                && !matchesPackIn(paths, read)) {
            throw complaint.get();
        }
    }

    private boolean matchesFileIn(Path start) {
        try (Stream<Path> files = Files.walk(start, FileVisitOption.FOLLOW_LINKS)) {
            return files.anyMatch(file -> pattern.test(file.toString()) && !Files.isDirectory(file));
        } catch (IOException | UncheckedIOException e) {
            // Reading the packs reports a path that is missing or cannot be listed.
            return false;
        }
    }

    private boolean matchesPackIn(List<String> paths, ReadOptions read) {
        try (LevelStream levels = Packs.open(paths, read, InputStream.nullInputStream(), message -> {})) {
            Level level = levels.next();
            while (level != null && !pattern.test(level.source().pack())) {
                level = levels.next();
            }
            return level != null;
        }
    }
}
