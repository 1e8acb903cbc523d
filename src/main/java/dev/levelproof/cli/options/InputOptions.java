package dev.levelproof.cli.options;

import dev.levelproof.config.Config;
import dev.levelproof.config.ConfigFile;
import dev.levelproof.config.Settings;
import dev.levelproof.config.UsageException;
import dev.levelproof.judge.Shard;
import dev.levelproof.judge.policy.Policy;
import dev.levelproof.level.FailOn;
import dev.levelproof.level.Game;
import dev.levelproof.level.Note;
import dev.levelproof.pack.ReadOptions;
import dev.levelproof.pack.mechanics.MechanicsFile;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags of every command that reads packs. */
public final class InputOptions {
    public static final String PATHS_HELP =
            "Packs, folders or archives; - is standard input. Default: the paths of levelproof.toml.";

    @Option(
            names = "--game",
            paramLabel = "GAME",
            order = 300,
            description = "sokoban (default) or bomb, where a file does not say.")
    @Nullable
    Game game;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            order = 301,
            description = "The encoding of text files. Default: detected.")
    @Nullable
    Charset encoding;

    @Option(
            names = "--mechanics",
            paramLabel = "RULES",
            order = 304,
            description = "Play the levels by a file of PuzzleScript rules, or by one that 'mechanics' lists.")
    @Nullable
    MechanicsFile mechanics;

    @Option(
            names = "--legend",
            paramLabel = "PAIRS",
            order = 302,
            description = "A game's own symbols, as in 'X=wall,o=box'.")
    @Nullable
    String legend;

    @Option(
            names = "--note",
            paramLabel = "NOTE",
            order = 303,
            description = "A note for levels that have no such note, as in 'Edge: wall'. May be repeated.")
    List<Note> notes = new ArrayList<>();

    @Option(
            names = "--config",
            paramLabel = "FILE",
            order = 310,
            description = "The policy. Default: the nearest levelproof.toml.")
    @Nullable
    Path configFile;

    @Option(names = "--no-config", order = 311, description = "Ignore levelproof.toml.")
    boolean noConfig;

    public Config config() {
        if (noConfig && configFile != null) {
            throw new UsageException("--config and --no-config contradict each other; give one of them");
        }
        if (configFile != null) {
            return ConfigFile.read(configFile, mechanics);
        }
        return noConfig ? Config.EMPTY : Config.nearest(Path.of(""), mechanics);
    }

    public static void require(List<String> paths) {
        if (paths.isEmpty()) {
            throw new UsageException("no path given; name a pack or a folder, or - for standard input");
        }
    }

    public ReadOptions readOptions(Config config) {
        if (mechanics != null && game != null && game != mechanics.notation().game()) {
            throw new UsageException("--game and --mechanics both say how the levels are played; give one of them");
        }
        ReadOptions options = config.read()
                .overriddenBy(new ReadOptions(
                        config.read().games(), game, encoding, mechanics, null, notes, List.of(), false));
        try {
            return legend == null ? options : options.withLegend(legend);
        } catch (IllegalArgumentException e) {
            throw new UsageException("invalid value for option '--legend': " + e.getMessage());
        }
    }

    /** For a command that solves levels, and neither weighs findings nor fails on them. */
    public Settings settingsWithoutPolicy(List<String> paths, SearchOptions search) {
        Config config = config();
        Settings settings = Settings.of(
                paths, config, readOptions(config), search.settings(), FailOn.NEVER, Policy.DEFAULT, Shard.WHOLE);
        require(settings.paths());
        return settings;
    }
}
