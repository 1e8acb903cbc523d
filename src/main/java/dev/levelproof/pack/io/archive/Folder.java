package dev.levelproof.pack.io.archive;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The files and folders in a folder, in the order of their names and numbers. */
public final class Folder implements Listing {
    private final String name;
    private final Iterator<Path> children;

    public Folder(String name, Path path) throws IOException {
        List<Path> found = new ArrayList<>();
        try (DirectoryStream<Path> listing = Files.newDirectoryStream(path)) {
            listing.forEach(found::add);
        } catch (DirectoryIteratorException e) {
            throw e.getCause();
        }
        // Paths compare differently on each system; text compares the same everywhere.
        found.sort(Comparator.comparing(Path::toString, NaturalOrder::compare));
        this.name = name;
        this.children = found.iterator();
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public @Nullable InputEntry next() {
        if (!children.hasNext()) {
            return null;
        }
        Path child = children.next();
        String fileName = String.valueOf(child.getFileName());
        String childName = name.endsWith("/") ? name + fileName : name + "/" + fileName;
        return fileName.startsWith(".")
                ? new InputEntry.Hidden(childName)
                : new InputEntry.OnDisk(childName, child, false);
    }

    @Override
    public void close() {
        // The listing was closed as soon as it had been read.
    }
}
