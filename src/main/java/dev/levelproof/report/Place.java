package dev.levelproof.report;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Source;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/**
 * Where a CI system should point for a finding. Such systems know files of the checkout only, so a finding inside an
 * archive is put at the archive's first line.
 *
 * @param file with {@code /}; relative to the working folder if it lies within it, and otherwise as it was given
 * @param column from 1, or 0 for the whole line
 */
record Place(String file, int line, int column, boolean inArchive) {

    static Place of(Source source, Finding finding) {
        String file = PackPaths.fileOf(source.pack());
        if (file.length() < source.pack().length()) {
            return new Place(tidy(file), 1, 0, true);
        }
        return new Place(tidy(file), Math.max(1, Text.lineOf(source, finding)), Text.columnOf(source, finding), false);
    }

    private static String tidy(String file) {
        try {
            Path working = Path.of("").toAbsolutePath();
            Path path = Path.of(file).normalize();
            return (path.startsWith(working) ? working.relativize(path) : path)
                    .toString()
                    .replace(File.separatorChar, '/');
        } catch (InvalidPathException e) {
            return file;
        }
    }
}
