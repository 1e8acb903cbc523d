package dev.levelproof.report;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** Spells packs' names relative to one folder, so that {@code ./a.sok}, {@code a.sok} and its full path agree. */
public final class PackPaths {
    private final Path folder;

    public PackPaths(Path folder) {
        this.folder = folder.toAbsolutePath().normalize();
    }

    /** With {@code /}. A name that cannot be related to the folder, as on another drive, stays as it is. */
    public String relative(String pack) {
        String file = fileOf(pack);
        try {
            String relative = folder.relativize(Path.of(file).toAbsolutePath().normalize())
                    .toString();
            return relative.replace(File.separatorChar, '/') + pack.substring(file.length());
        } catch (IllegalArgumentException e) {
            return pack;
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
