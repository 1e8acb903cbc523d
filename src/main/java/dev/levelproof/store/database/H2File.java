package dev.levelproof.store.database;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.levelproof.store.database.Database.Access;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import org.h2.engine.Constants;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;

/** The file of an H2 database, where H2 itself would keep quiet about it or could not go on. */
final class H2File {
    /** H2 first writes two copies of its header, of a block each. All data comes after them. */
    private static final int HEADERS_BYTES = 2 * 4096;

    /** Once there is data, a header names its block before the block size. */
    private static final String FIRST_HEADER = "H:2,blockSize:";

    private final Location location;
    private final Path file;

    H2File(Location location, Path file) {
        this.location = location;
        this.file = file;
    }

    /** Makes the folder and clears what a failed creation has left, or says why the access cannot be had. */
    void prepare(Access access) {
        boolean cutOff = isCutOff();
        if (access != Access.CREATE && (cutOff || !Files.exists(file))) {
            throw Diagnosis.missing(location);
        }
        Path folder = file.toAbsolutePath().getParent();
        try {
            if (folder != null && !Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            if (cutOff) {
                empty();
            }
        } catch (IOException e) {
            throw Diagnosis.unwritable(location, e);
        }
        // H2 would open such a file read-only without a word, and fail at the first write.
        if (access != Access.READ && !Files.isWritable(Files.exists(file) ? file : folder)) {
            throw Diagnosis.unwritable(location, null);
        }
    }

    /** Whether its very first write never ended, as on a full disk. It has then never held anything. */
    private boolean isCutOff() {
        try {
            if (Files.size(file) >= HEADERS_BYTES) {
                return false;
            }
            String content = Files.readString(file, ISO_8859_1);
            return content.startsWith(FIRST_HEADER) || FIRST_HEADER.startsWith(content);
        } catch (IOException missingOrUnreadable) {
            return false;
        }
    }

    /** H2 takes an empty file for a new one. The lock is H2's own, so a process that is making the file is left be. */
    private void empty() throws IOException {
        try (FileChannel channel = FileChannel.open(file, READ, WRITE)) {
            if (channel.tryLock() != null && channel.size() < HEADERS_BYTES) {
                channel.truncate(0);
            }
        }
    }

    /**
     * Whether a compaction took place. H2 copies the live data to a second file and moves that over the first, and if
     * that fails it may say nothing, and may leave the copy to fill the disk.
     */
    boolean isReplacedBy(Runnable compaction) {
        try {
            Object before = identity();
            boolean copyLeft;
            try {
                compaction.run();
            } finally {
                copyLeft = Files.deleteIfExists(Path.of(file + Constants.SUFFIX_MV_STORE_TEMP_FILE));
            }
            return !copyLeft && (before == null || !before.equals(identity()));
        } catch (IOException | DataAccessException e) {
            return false;
        }
    }

    /** Null on Windows. */
    private @Nullable Object identity() throws IOException {
        return Files.readAttributes(file, BasicFileAttributes.class).fileKey();
    }
}
