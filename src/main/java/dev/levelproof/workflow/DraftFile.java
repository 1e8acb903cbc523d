package dev.levelproof.workflow;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.levelproof.config.UsageException;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** A file that is written beside its place, and replaces what is there only once it is whole. */
final class DraftFile implements AutoCloseable {
    private final Path given;
    private final Path target;
    private final Path draft;
    private final OutputStream stream;
    private final Writer writer;

    DraftFile(Path given) {
        this.given = given;
        try {
            if (Files.isDirectory(given)) {
                throw new IOException("it is a folder");
            }
            // A device or a pipe cannot be replaced, and a link is followed so that it stays a link.
            boolean special = Files.exists(given) && !Files.isRegularFile(given);
            target = Files.isRegularFile(given) ? given.toRealPath() : given.toAbsolutePath();
            draft = special ? target : draftBeside(target);
            stream = Files.newOutputStream(draft);
            writer = new BufferedWriter(new OutputStreamWriter(stream, UTF_8));
            if (!special) {
                keepPermissions();
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    Writer writer() {
        return writer;
    }

    /** For bytes, in place of {@link #writer}. */
    OutputStream stream() {
        return stream;
    }

    boolean hasSameTargetAs(Path other) {
        return given.toAbsolutePath().normalize().equals(other.toAbsolutePath().normalize());
    }

    void commit() {
        try {
            writer.close();
            if (!draft.equals(target)) {
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    UsageException failure(IOException cause) {
        return new UsageException("cannot write " + given, cause);
    }

    /** Throws away a draft that was not committed. */
    @Override
    public void close() {
        try (writer) {
            if (!draft.equals(target)) {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private void keepPermissions() {
        try {
            Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
        } catch (IOException | UnsupportedOperationException noneToKeep) {
            // The file is new, or its file system has no such permissions.
        }
    }

    private static Path draftBeside(Path target) throws IOException {
        Path draft = target.resolveSibling(
                "." + target.getFileName() + "." + ProcessHandle.current().pid() + ".part");
        Path folder = draft.getParent();
        if (folder != null && !Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        // For a run that a signal ends.
        draft.toFile().deleteOnExit();
        return draft;
    }
}
