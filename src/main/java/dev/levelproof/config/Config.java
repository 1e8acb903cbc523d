package dev.levelproof.config;

import dev.levelproof.judge.engine.Engines;
import dev.levelproof.judge.policy.Policy;
import dev.levelproof.level.FailOn;
import dev.levelproof.level.rule.OptIn;
import dev.levelproof.pack.ReadOptions;
import dev.levelproof.pack.mechanics.MechanicsFile;
import dev.levelproof.report.Baseline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What levelproof.toml says. Its paths are already relative to the working folder. */
public record Config(
        List<String> paths,
        ReadOptions read,
        SearchSettings search,
        FailOn failOn,
        boolean denyUnknown,
        Set<OptIn> optIns,
        @Nullable Path baseline,
        @Nullable Path certificates,
        List<Policy.Scope> scopes,
        List<DeclaredPattern> patterns) {

    public static final Config EMPTY = new Config(
            List.of(),
            ReadOptions.of(Engines.notations()),
            SearchSettings.UNSET,
            FailOn.ERROR,
            false,
            Set.of(),
            null,
            null,
            List.of(),
            List.of());

    public static final String FILE_NAME = "levelproof.toml";

    /** The policy of this folder or the nearest above it. The search ends at the root of a git repository. */
    public static Config nearest(Path start) {
        return nearest(start, null);
    }

    /** The same, with {@code flagged} as in {@link ConfigFile#read(Path, MechanicsFile)}. */
    public static Config nearest(Path start, @Nullable MechanicsFile flagged) {
        Path working = Path.of("").toAbsolutePath();
        for (Path folder = start.toAbsolutePath(); folder != null; folder = folder.getParent()) {
            if (Files.exists(folder.resolve(FILE_NAME))) {
                return ConfigFile.read(working.relativize(folder.resolve(FILE_NAME)), flagged);
            }
            if (Files.exists(folder.resolve(".git"))) {
                break;
            }
        }
        return EMPTY;
    }

    /**
     * The paths given, or else this file's.
     *
     * @throws UsageException if they are this file's, and one of its patterns matches no file
     */
    public List<String> pathsUnless(List<String> given) {
        List<String> chosen = given.isEmpty() ? paths : given;
        if (!paths.isEmpty()
                && chosen.stream().map(ConfigFile::asGiven).toList().containsAll(paths)) {
            patterns.forEach(pattern -> pattern.requireMatch(paths, read));
        }
        return chosen;
    }

    /** For a command that changes packs, which must not be done by a wrong reading of them. */
    public void requireConfirmed(String command) {
        List<String> guesses =
                scopes.stream().flatMap(scope -> scope.unconfirmed().stream()).toList();
        if (!guesses.isEmpty()) {
            throw new UsageException(
                    command + " changes nothing while the settings rest on a guess that " + guesses.get(0)
                            + "; check it against the game, then remove it from 'unconfirmed' in " + FILE_NAME);
        }
    }

    /** The policy that accepts what a baseline lists, or nothing if there is none. */
    public Policy policy(@Nullable Baseline accepted, boolean deny) {
        return new Policy(scopes, accepted == null ? Policy.DEFAULT.baseline() : accepted::newPass, deny);
    }

    public static Baseline readBaseline(Path file) {
        try {
            return Baseline.read(file);
        } catch (NoSuchFileException e) {
            throw new UsageException("the baseline " + file + " does not exist; make it by giving solve or validate"
                    + " --write-baseline " + file + ", or pass --no-baseline");
        } catch (IOException e) {
            throw new UsageException("cannot read the baseline " + file, e);
        }
    }

    /** A policy that accepts every finding, for the run that writes them to a baseline. */
    public Policy acceptingAll(boolean deny) {
        return new Policy(scopes, () -> (level, finding) -> true, deny);
    }
}
