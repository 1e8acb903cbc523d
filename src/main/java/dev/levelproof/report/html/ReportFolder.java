package dev.levelproof.report.html;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;

/**
 * The report's files in a folder that it shares with others.
 *
 * <p>Each report has a data folder with a name of its own, and {@code index.html} names that folder. So one rename of
 * {@code index.html} replaces the whole report, and until then the old one is untouched.
 */
final class ReportFolder implements Closeable {
    private static final String PAGE = "index.html";
    private static final String DRAFT = ".levelproof-report.draft";
    private static final String LOCK = ".levelproof-report.lock";
    private static final String DATA_PREFIX = "levelproof-report-";
    private static final Pattern DATA_FOLDER = Pattern.compile(DATA_PREFIX + "[0-9a-f]{16}");
    private static final Pattern DATA_FILE = Pattern.compile("[a-z]+-[0-9]+\\.js");

    private final Path root;
    private final Path data;
    private final FileChannel lock;
    private boolean published;

    /** Waits for any other process that is writing a report here, since each clears away what the other left. */
    ReportFolder(Path root) throws IOException {
        this.root = Files.isDirectory(root) ? root : Files.createDirectories(root);
        this.data = root.resolve(DATA_PREFIX
                + HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong()));
        this.lock = FileChannel.open(root.resolve(LOCK), CREATE, WRITE);
        try {
            lock.lock();
        } catch (IOException e) {
            lock.close();
            throw e;
        }
    }

    /** The data folder as the page refers to it. It exists only if there is a data file. */
    String dataFolderName() {
        return data.getFileName().toString();
    }

    Path newDataFile(String name) throws IOException {
        if (!Files.isDirectory(data)) {
            Files.createDirectory(data);
        }
        return data.resolve(name + ".js");
    }

    /** Makes the page, and with it the data files, the folder's report. */
    Path publish(byte[] page) throws IOException {
        Path draft = root.resolve(DRAFT);
        Files.deleteIfExists(draft);
        Files.write(draft, page, CREATE_NEW, WRITE);
        Path index = Files.move(draft, root.resolve(PAGE), ATOMIC_MOVE);
        published = true;
        return index;
    }

    /** Removes the data of earlier reports if this one was published, and otherwise all trace of this one. */
    @Override
    public void close() throws IOException {
        try (lock) {
            Files.deleteIfExists(root.resolve(DRAFT));
            for (Path folder : entries(root, DATA_FOLDER)) {
                boolean unused = folder.equals(data) != published;
                if (unused && Files.isDirectory(folder, NOFOLLOW_LINKS)) {
                    removeData(folder);
                }
            }
        }
    }

    /** A file that someone else has put among ours stays, and keeps the folder. */
    private static void removeData(Path folder) throws IOException {
        for (Path file : entries(folder, DATA_FILE)) {
            Files.delete(file);
        }
        if (entries(folder, Pattern.compile(".*", Pattern.DOTALL)).isEmpty()) {
            Files.delete(folder);
        }
    }

    private static List<Path> entries(Path folder, Pattern name) throws IOException {
        List<Path> found = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(
                folder, entry -> name.matcher(entry.getFileName().toString()).matches())) {
            entries.forEach(found::add);
        }
        return found;
    }
}
