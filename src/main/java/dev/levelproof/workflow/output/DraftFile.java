package dev.levelproof.workflow.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.levelproof.config.UsageException;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;

/** A file that is written beside its place, and replaces what is there only once it is whole. */
public final class DraftFile implements AutoCloseable {
    private final OutputFiles.Claim claim;
    private final Path target;
    private final Path draft;
    private final Writer writer;

    DraftFile(OutputFiles.Claim claim) {
        this.claim = claim;
        Path given = claim.path();
        try {
            if (Files.isDirectory(given)) {
                throw new IOException("it is a folder");
            }
            // A device or a pipe cannot be replaced, and a link is followed so that it stays a link.
            boolean special = Files.exists(given) && !Files.isRegularFile(given);
            target = OutputFiles.targetOf(given);
            draft = special ? target : draftBeside(target);
            writer = new BufferedWriter(new OutputStreamWriter(Files.newOutputStream(draft), UTF_8));
            if (!special) {
                keepAccess();
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    public Writer writer() {
        return writer;
    }

    public void commit() {
        try {
            writer.close();
            if (!draft.equals(target)) {
                // A run may take all night, and another file may have come here since it began.
                claim.requireSameForm();
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    public UsageException failure(IOException cause) {
        return new UsageException("cannot write " + claim.path(), cause);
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

    private void keepAccess() {
        try {
            PosixFileAttributes old = Files.readAttributes(target, PosixFileAttributes.class);
            PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
            view.setPermissions(old.permissions());
            view.setGroup(old.group());
            view.setOwner(old.owner());
        } catch (IOException | UnsupportedOperationException noneToKeep) {
            // The file is new, its file system has no such attributes, or this user may not give a file away.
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
