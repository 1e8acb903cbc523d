package dev.levelproof.config;

import dev.levelproof.report.PackPaths;
import java.nio.file.FileSystems;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.function.Predicate;
import java.util.regex.PatternSyntaxException;

/** A glob of levelproof.toml. It takes in a pack if it matches its path, or a folder or archive that holds it. */
final class PackPattern implements Predicate<String> {
    private final Path folder;
    private final String glob;
    private final PackPaths paths;
    private final PathMatcher matcher;

    // Levels come pack by pack.
    private String latestPack = "";
    private boolean latestMatches;

    /** Patterns are relative to {@code folder}, so they mean the same from any working folder. */
    PackPattern(Path folder, String glob) {
        this.folder = folder;
        this.glob = glob;
        this.paths = new PackPaths(folder);
        // As in .gitignore, "**/" also stands for no folder at all.
        String pattern = glob.replaceAll("^\\./|/$", "").replace("**/", glob.contains("{") ? "**/" : "{,**/}");
        try {
            this.matcher = FileSystems.getDefault().getPathMatcher("glob:" + (pattern.equals(".") ? "**" : pattern));
        } catch (PatternSyntaxException e) {
            throw new IllegalArgumentException("'" + glob + "' is no pattern: " + e.getDescription(), e);
        }
    }

    /** The file or folder outside which the pattern can match nothing: its part before the first wildcard. */
    Path root() {
        return folder.resolve(glob.replaceFirst("[^/]*[*?\\[{\\\\].*", ""));
    }

    @Override
    public boolean test(String pack) {
        if (!pack.equals(latestPack)) {
            latestPack = pack;
            String relative = paths.relative(pack);
            latestMatches = matches(relative) || matches(relative.replace('!', '/'));
        }
        return latestMatches;
    }

    private boolean matches(String pack) {
        try {
            for (Path path = Path.of(pack); path != null; path = path.getParent()) {
                if (matcher.matches(path)) {
                    return true;
                }
            }
            return false;
        } catch (InvalidPathException e) {
            // An archive's member may have a name that no file here could have; the folders around it still count.
            int slash = pack.lastIndexOf('/');
            return slash > 0 && matches(pack.substring(0, slash));
        }
    }
}
