package dev.levelproof.edit;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/**
 * A file's bytes at one moment, which can be replaced as long as nobody has saved the file since.
 *
 * <p>The new bytes go to a draft beside the file first, which is then renamed. A rename would split hard links, and
 * lose an owner that this user cannot give to the draft. Such a file is written in place, and the draft stays until
 * that is done, so a whole version is on the disk at every moment.
 */
final class FileVersion {
    private final Path file;
    private final byte[] bytes;

    private FileVersion(Path file, byte[] bytes) {
        this.file = file;
        this.bytes = bytes;
    }

    /** Symbolic links are followed, so that they stay links. */
    static FileVersion read(Path path) throws IOException {
        Path file = path.toRealPath();
        return new FileVersion(file, Files.readAllBytes(file));
    }

    byte[] bytes() {
        return bytes;
    }

    Path path() {
        return file;
    }

    void requireReplaceable() throws IOException, NotEditable {
        // Renaming needs only the folder's permission, but a read-only file is meant to stay as it is.
        if (!Files.isWritable(file)) {
            throw new AccessDeniedException(file.toString());
        }
        requireUnchanged();
    }

    void replaceWith(byte[] content) throws IOException, NotEditable {
        requireReplaceable();
        Path draft = file.resolveSibling(".levelproof-" + UUID.randomUUID() + ".part");
        // A signal waits for the write, so it leaves neither half a file nor a draft.
        CompletableFuture<Boolean> done = new CompletableFuture<>();
        Thread wait = new Thread(done::join);
        Runtime.getRuntime().addShutdownHook(wait);
        try {
            replaceThrough(draft, content);
        } finally {
            done.complete(true);
            removeHook(wait);
        }
    }

    private void replaceThrough(Path draft, byte[] content) throws IOException, NotEditable {
        boolean whole = true;
        try {
            Files.copy(file, draft, COPY_ATTRIBUTES);
            try (FileChannel out = FileChannel.open(draft, WRITE)) {
                overwrite(out, content);
            }
            if (canStandIn(draft)) {
                requireUnchanged();
                Files.move(draft, file, ATOMIC_MOVE);
                return;
            }
            try (FileChannel out = FileChannel.open(file, WRITE)) {
                requireUnchanged();
                try {
                    overwrite(out, content);
                } catch (IOException e) {
                    whole = false;
                    restore(out, draft);
                    whole = true;
                    throw e;
                }
            }
        } finally {
            if (whole) {
                Files.deleteIfExists(draft);
            }
        }
    }

    private void restore(FileChannel out, Path draft) throws IOException {
        try {
            out.truncate(bytes.length);
            if (!Arrays.equals(bytes, Files.readAllBytes(file))) {
                overwrite(out, bytes);
            }
        } catch (IOException e) {
            throw new IOException("the disk failed while it was written; copy " + draft + " over it", e);
        }
    }

    /** The file grows first, so a disk that is full says so before any old byte has changed. */
    private static void overwrite(FileChannel out, byte[] content) throws IOException {
        int old = (int) Math.min(out.size(), content.length);
        for (ByteBuffer part :
                List.of(ByteBuffer.wrap(content, old, content.length - old), ByteBuffer.wrap(content, 0, old))) {
            while (part.hasRemaining()) {
                out.write(part, part.position());
            }
        }
        out.truncate(content.length).force(true);
    }

    /** Whether the draft has the file's owner, group and permissions, and the file has no other name. */
    private boolean canStandIn(Path draft) throws IOException {
        if (!file.getFileSystem().supportedFileAttributeViews().contains("unix")) {
            // Windows does not tell Java of links, and a copy there takes its permissions from the folder.
            return false;
        }
        String kept = "unix:nlink,uid,gid,mode";
        return Files.readAttributes(file, kept).equals(Files.readAttributes(draft, kept));
    }

    /** The bytes show any earlier save, however coarse the clock is. The stamp shows one made while they are read. */
    private void requireUnchanged() throws IOException, NotEditable {
        List<Object> stamp = stamp();
        if (!Arrays.equals(bytes, Files.readAllBytes(file)) || !stamp.equals(stamp())) {
            throw new NotEditable("it was saved in the meantime; run the command again");
        }
    }

    private List<Object> stamp() throws IOException {
        BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
        return List.of(now.size(), now.lastModifiedTime(), String.valueOf(now.fileKey()));
    }

    private static void removeHook(Thread hook) {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException ending) {
            // The hook has run, and the process is ending.
        }
    }
}
