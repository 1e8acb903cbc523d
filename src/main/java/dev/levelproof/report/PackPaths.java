package dev.levelproof.report;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** Spells packs' names relative to one folder, so that {@code ./a.sok}, {@code a.sok} and its full path agree. */
public final class PackPaths {
    private final Path folder;
    private final Path realFolder;

    public PackPaths(Path folder) {
        this.folder = folder.toAbsolutePath().normalize();
        this.realFolder = real(this.folder);
    }

    /** With {@code /}. A name that cannot be related to the folder, as on another drive, stays as it is. */
    public String relative(String pack) {
        String file = fileOf(pack);
        try {
            String relative = within(Path.of(file).toAbsolutePath().normalize()).toString();
            return relative.replace(File.separatorChar, '/') + pack.substring(file.length());
        } catch (IllegalArgumentException e) {
            return pack;
        }
    }

    /** A path may reach the folder through a link, as {@code $PWD} does. Links below the folder keep their names. */
    private Path within(Path file) {
        if (!file.startsWith(folder)) {
            for (Path above = file.getParent(); above != null; above = above.getParent()) {
                if (real(above).equals(realFolder)) {
                    return above.relativize(file);
                }
            }
            if (real(file).startsWith(realFolder)) {
                return realFolder.relativize(real(file));
            }
        }
        return folder.relativize(file);
    }

    private static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException missing) {
            return path;
        }
    }

    /** Whether there is no longer a file for a pack that {@link #relative} has named. */
    boolean isGone(String relative) {
        return !relative.equals("-") && !new File(fileOf(new File(folder.toFile(), relative).getPath())).exists();
    }

    /** The file that holds a pack: the archive, if the pack is a member of one. A file's own name may hold a "!". */
    static String fileOf(String pack) {
        for (int mark = pack.indexOf('!'); mark > 0; mark = pack.indexOf('!', mark + 1)) {
            try {
                if (Files.isRegularFile(Path.of(pack.substring(0, mark)))) {
                    return pack.substring(0, mark);
                }
            } catch (InvalidPathException e) {
                break;
            }
        }
        return pack;
    }
}
