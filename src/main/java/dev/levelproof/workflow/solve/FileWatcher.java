package dev.levelproof.workflow.solve;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Notices when files are saved, added or removed, by looking at their names again and again. Unlike the system's
 * notifications, that follows a file through a rename, and works on shared drives and in containers.
 */
final class FileWatcher {
    private static final Duration INTERVAL = Duration.ofMillis(25);

    /** In a large folder, the pause is so many times as long as a look takes. */
    private static final int PAUSE_PER_LOOK = 10;

    /** A look that took longer was held up, by loading code or by a busy machine. */
    private static final Duration MOST_LOOK = Duration.ofMillis(200);

    private record Stamp(
            FileTime modified, long size, @Nullable Object identity) {
        static Stamp of(BasicFileAttributes file) {
            return new Stamp(file.lastModifiedTime(), file.size(), file.fileKey());
        }
    }

    private final List<Path> roots;
    private final Set<Path> referred = new HashSet<>();
    private Map<Path, Stamp> accepted;
    private long nextLookNanos;

    FileWatcher(List<String> paths) {
        this.roots = paths.stream().map(Path::of).toList();
        this.accepted = look();
    }

    /** Also watches a file that is about to be read, such as a tileset. The reading thread calls this. */
    synchronized void include(Path file) {
        if (referred.add(file)) {
            stamp(file, accepted);
        }
    }

    /** Whether anything differs from what was last accepted. It may be asked often, and looks only when that is due. */
    synchronized boolean hasChanged() {
        return System.nanoTime() - nextLookNanos >= 0 && !look().equals(accepted);
    }

    synchronized void awaitChange() throws InterruptedException {
        do {
            pause();
        } while (look().equals(accepted));
        awaitQuiet();
    }

    /** Waits until two looks agree, since a save may take several steps, and accepts what they show. */
    synchronized void awaitQuiet() throws InterruptedException {
        Map<Path, Stamp> before;
        accepted = look();
        do {
            before = accepted;
            pause();
            accepted = look();
        } while (!accepted.equals(before));
    }

    private void pause() throws InterruptedException {
        TimeUnit.NANOSECONDS.sleep(Math.max(1, nextLookNanos - System.nanoTime()));
    }

    private Map<Path, Stamp> look() {
        long start = System.nanoTime();
        Map<Path, Stamp> stamps = new HashMap<>();
        for (Path root : roots) {
            try {
                Files.walkFileTree(
                        root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new Stamper(root, stamps));
            } catch (IOException vanishedMeanwhile) {
                // What was seen of it differs from the next look, or is all that can be read.
            }
        }
        referred.forEach(file -> stamp(file, stamps));
        long end = System.nanoTime();
        nextLookNanos = end + Math.max(INTERVAL.toNanos(), PAUSE_PER_LOOK * Math.min(end - start, MOST_LOOK.toNanos()));
        return stamps;
    }

    private static void stamp(Path file, Map<Path, Stamp> stamps) {
        try {
            stamps.putIfAbsent(file, Stamp.of(Files.readAttributes(file, BasicFileAttributes.class)));
        } catch (IOException missing) {
            // It gets a stamp, and so counts as changed, once it is there.
        }
    }

    /** Passes over hidden files and folders, as the reader does. */
    private static final class Stamper extends SimpleFileVisitor<Path> {
        private final Path root;
        private final Map<Path, Stamp> stamps;

        Stamper(Path root, Map<Path, Stamp> stamps) {
            this.root = root;
            this.stamps = stamps;
        }

        @Override
        public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            return isHidden(folder) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (!isHidden(file)) {
                stamps.put(file, Stamp.of(attributes));
            }
            return FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFileFailed(Path file, IOException failure) {
            return FileVisitResult.CONTINUE;
        }

        private boolean isHidden(Path path) {
            return !path.equals(root) && String.valueOf(path.getFileName()).startsWith(".");
        }
    }
}
