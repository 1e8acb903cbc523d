package dev.levelproof.workflow.init;

import dev.levelproof.judge.engine.Engines;
import dev.levelproof.level.Level;
import dev.levelproof.level.Source;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** What tells a game's levels from the other grids and files of its project. Names are relative to the project. */
final class LevelSigns {
    private static final Pattern OF_LEVELS =
            Pattern.compile("(?i)level|lvl|stage|puzzle|niveau|nivel|world|(?<!bit|site|key|hash|source|\\.)map");
    private static final Pattern OF_PICTURES = Pattern.compile("(?i)sprite|font|icon|image|texture|palette|bitmap");
    private static final Pattern OF_TESTS = Pattern.compile(
            "(?:^|/)(?:(?i:tests?|specs?|__tests__|fixtures)/|test_[^/]*\\.py$)|[._](?:test|spec)\\.\\w+$|Tests?/"
                    + "|(?:^|/)test(?:[A-Z_-]|data)[^/]*/|Test[A-Z][^/]*/");
    private static final Pattern ONLY_OF_TESTS =
            Pattern.compile("(?i)(?:^|/)(?:src/test|__tests__|fixtures|testdata)/");
    private static final Pattern OF_SAVES =
            Pattern.compile("(?i)(?:^|/)(?:(?:games?[_-]?)?save[sd]?(?:[_-]?(?:games?|data|files?|slots?))?|slots?)/");
    private static final Pattern OF_LIBRARIES =
            Pattern.compile("(?i)(?:^|/)(?:vendor|third[_-]?party|3rd[_-]?party|external|extern|deps)/");
    private static final Pattern OF_BUILD_SCRIPTS = Pattern.compile("configure(?:\\.(?:ac|in))?"
            + "|config\\.(?:guess|sub|status)|(?:GNUm|[Mm])akefile(?:\\.\\w+)?|.*\\.(?:m4|cmake)"
            + "|ltmain\\.sh|libtool|install-sh|depcomp|compile|missing|(?:gradlew|mvnw)(?:\\.\\w+)?");
    private static final Pattern OF_TEST_CODE = Pattern.compile("Tests?\\.");
    private static final Pattern OF_BUILDS =
            Pattern.compile("(?i)(?:^|/)(?:bin|build|dist|target|out|obj|debug|release)/");
    private static final Set<String> ONLY_OF_LEVELS = Set.of("sok", "xsb", "slc", "tmx", "tmj", "ldtk", "bomb");
    private static final Set<String> OF_DATA =
            Set.of("", "txt", "json", "jsonl", "yaml", "yml", "csv", "tsv", "lvl", "lev", "level", "map", "dat", "xml");
    private static final Set<String> OF_PROSE = Set.of("md", "markdown", "rst", "adoc", "tex", "log");

    private static final int FEWEST_TOKENS = 4;

    private LevelSigns() {}

    /** Whether a board has one player and something to push, or else belongs to a game that was named. */
    static boolean isDrawn(Level level) {
        if (level.game() != Engines.notations().defaultGame()) {
            return !level.rows().isEmpty();
        }
        String cells = String.join("", level.rows());
        return cells.chars().filter(cell -> cell == '@' || cell == '+').count() == 1
                && (cells.contains("$") || cells.contains("*"));
    }

    /** Whether a board has tokens enough for a level that lacks one kind of piece. A long token shows as {@code ?}. */
    static boolean mayBeLevel(Level level) {
        String cells = String.join("", level.rows());
        return cells.contains("?") || cells.chars().distinct().count() >= FEWEST_TOKENS;
    }

    static String fileOf(String name) {
        return name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('!')) + 1);
    }

    static String endingOf(String name) {
        String file = fileOf(name);
        return file.contains(".") ? file.substring(file.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT) : "";
    }

    /** What files share that differ only in their numbers. */
    static String seriesOf(String name) {
        return Source.folderOf(name) + "/" + fileOf(name).replaceAll("\\d+", "0");
    }

    /** What the files of one pack share. Two source files are seldom one pack, where two data files of a folder are. */
    static String packOf(String name) {
        return isData(name) ? Source.folderOf(name) + "/*." + endingOf(name) : seriesOf(name);
    }

    static boolean isData(String name) {
        return OF_DATA.contains(endingOf(name)) || hasEndingOfLevels(name);
    }

    static boolean hasEndingOfLevels(String name) {
        return ONLY_OF_LEVELS.contains(endingOf(name));
    }

    static boolean isNamedLikeLevels(String name) {
        return hasEndingOfLevels(name) || (OF_LEVELS.matcher(name).find() && !isProse(name));
    }

    /** Whether a file is named as one level of a series is, and is no picture, sound or by-product of a tool. */
    static boolean isNumberedLevel(String name) {
        return isNamedLikeLevels(name)
                && fileOf(name).matches("\\D{0,12}\\d.*")
                && !endingOf(name)
                        .matches("png|jpe?g|gif|bmp|svg|webp|wav|ogg|mp3|meta|import|uid|class|o|sol|unity|tscn")
                && !isOfTests(name)
                && !isOfBuild(name);
    }

    /** Whether a file is named as a game's levels are, such as {@code map.txt} or {@code levels.json}. */
    static boolean isTextOfLevels(String name) {
        boolean text =
                OF_LEVELS.matcher(fileOf(name)).lookingAt() && endingOf(name).matches("txt|csv|dat|lvl|lev");
        // Settings and indexes have the other endings too, so there the whole name must tell.
        boolean data = isData(name) && fileOf(name).matches("(?i)(?:level|map|stage|puzzle)s?[ _-]?\\d*\\.\\w+");
        return (text || data) && !isOfTests(name) && !isOfBuild(name);
    }

    static boolean isNamedLikePictures(String name) {
        return OF_PICTURES.matcher(name).find();
    }

    static boolean isProse(String name) {
        return OF_PROSE.contains(endingOf(name))
                || (!hasEndingOfLevels(name)
                        && fileOf(name).matches("(?i)readme.*|(?:licen[sc]es?|changelog)(?:\\.\\w+)?"));
    }

    /** A folder {@code test} among the levels is theirs. */
    static boolean isOfTests(String name) {
        return isUnder(OF_TESTS, name)
                || (!isData(name) && OF_TEST_CODE.matcher(name).find());
    }

    /** A saved game has a board too, with the pieces where the player left them. */
    static boolean isSavedGame(String name) {
        return isData(name) && isUnder(OF_SAVES, name);
    }

    /** Whether it is data in a folder of tests or saved games, where a game or its editor may keep real levels too. */
    static boolean isAsideByFolderAlone(String name) {
        return isData(name)
                && !isProse(name)
                && !isBuildScript(name)
                && !ONLY_OF_TESTS.matcher(name).find()
                && (isOfTests(name) || isSavedGame(name));
    }

    /** A shell's {@code $*}, {@code $@} and {@code #} can make a board by chance. */
    static boolean isBuildScript(String name) {
        return OF_BUILD_SCRIPTS.matcher(fileOf(name)).matches();
    }

    /** Data from others may be levels that the game ships, where their code is not. */
    static boolean isOfLibrary(String name) {
        return OF_LIBRARIES.matcher(name).find() && !isData(name) && !isNamedLikeLevels(name);
    }

    /** A folder {@code release} among the levels is theirs. */
    static boolean isOfBuild(String name) {
        return isUnder(OF_BUILDS, name);
    }

    private static boolean isUnder(Pattern folders, String name) {
        return folders.matcher(name)
                .results()
                .anyMatch(found -> !isData(name)
                        || !OF_LEVELS.matcher(name.substring(0, found.start())).find());
    }
}
