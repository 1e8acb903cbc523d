package dev.levelproof.pack;

import dev.levelproof.level.notation.Notations;
import dev.levelproof.pack.io.FileHead;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the name of a file says of whether it holds levels. */
final class FileNames {
    private static final Set<String> ONLY_OF_LEVELS = Set.of("sok", "xsb", "slc", "tmx", "tmj", "ldtk");

    /** Other files have these too. */
    private static final Set<String> ALSO_OF_LEVELS = Set.of(
            "txt", "json", "jsonl", "ndjson", "yaml", "yml", "csv", "tsv", "lvl", "lev", "level", "levels", "zip",
            "tar", "tgz");

    private static final List<String> BACKUP_ENDINGS =
            List.of("~", ".bak", ".orig", ".rej", ".swp", ".tmp", ".backup", ".backup.ldtk", ".crash.ldtk");

    private static final Pattern DIGITS = Pattern.compile("\\d+");

    private FileNames() {}

    static boolean hasEndingOnlyOfLevels(String name, Notations games) {
        String ending = endingOf(name);
        return ONLY_OF_LEVELS.contains(ending)
                || games.all().stream().anyMatch(game -> game.endings().contains("." + ending));
    }

    static boolean hasEndingOfPacks(String name) {
        return ALSO_OF_LEVELS.contains(endingOf(name));
    }

    private static String endingOf(String name) {
        return new FileHead(name, "", true).ending();
    }

    /** Whether it is a copy that a text editor, a merge tool or LDtk keeps of a file. */
    static boolean isBackup(String name) {
        String last = lastPart(name).toLowerCase(Locale.ROOT);
        return BACKUP_ENDINGS.stream().anyMatch(last::endsWith) || (last.startsWith("#") && last.endsWith("#"));
    }

    /** Whether it is a folder that a package manager or Unity fills with other people's files. */
    static boolean isOfTools(Path folder) {
        return switch (String.valueOf(folder.getFileName())) {
            case "node_modules", "__pycache__", "site-packages" -> true;
            case "Library", "Temp" -> Files.isDirectory(folder.resolveSibling("ProjectSettings"));
            default -> false;
        };
    }

    /** What files share whose names differ only in their numbers, or {@code null} if it has no number. */
    static @Nullable String seriesOf(String name) {
        String last = lastPart(name);
        Matcher digits = DIGITS.matcher(last);
        return digits.find() ? name.substring(0, name.length() - last.length()) + digits.replaceAll("0") : null;
    }

    static String lastPart(String name) {
        return name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('!')) + 1);
    }
}
