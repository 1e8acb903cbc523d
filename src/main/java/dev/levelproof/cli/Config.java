package dev.levelproof.cli;

import dev.levelproof.judge.Policy;
import dev.levelproof.level.FailOn;
import dev.levelproof.pack.ReadOptions;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What levelproof.toml says. Its paths are already relative to the working folder. */
record Config(
        List<String> paths,
        ReadOptions read,
        SearchOptions search,
        FailOn failOn,
        boolean denyUnknown,
        @Nullable Path baseline,
        List<Policy.Scope> scopes) {

    static final Config EMPTY =
            new Config(List.of(), ReadOptions.DEFAULT, new SearchOptions(), FailOn.ERROR, false, null, List.of());

    private static final String FILE_NAME = "levelproof.toml";

    /** The policy of this folder or the nearest above it. The search ends at the root of a git repository. */
    static Config nearest(Path start) {
        Path working = Path.of("").toAbsolutePath();
        for (Path folder = start.toAbsolutePath(); folder != null; folder = folder.getParent()) {
            if (Files.exists(folder.resolve(FILE_NAME))) {
                return ConfigFile.read(working.relativize(folder.resolve(FILE_NAME)));
            }
            if (Files.exists(folder.resolve(".git"))) {
                break;
            }
        }
        return EMPTY;
    }
}
