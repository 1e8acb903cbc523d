package dev.levelproof.cli;

import dev.levelproof.level.Level;
import dev.levelproof.pack.LevelStream;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "solve",
        description = {
            "Judge levels, with no database and no report.",
            "In the text, a star marks a figure that is proved to be the least possible."
        },
        footer = {
            "",
            "Examples:",
            "  levelproof solve levels",
            "  levelproof solve pack.sok --level 12 --optimize moves",
            "  ./generate | levelproof solve - --optimize none --format jsonl"
        })
@SuppressWarnings("NullAway.Init")
final class SolveCommand implements Callable<Integer> {
    @ParentCommand
    Main main;

    @Parameters(paramLabel = "PATH", description = InputOptions.PATHS_HELP)
    List<String> paths = new ArrayList<>();

    @Option(names = "--level", paramLabel = "N", order = 0, description = "Only the N-th level of each pack, from 1.")
    @Nullable
    Integer only;

    @Mixin
    final CheckOptions options = new CheckOptions();

    private int longestPack;

    @Override
    public Integer call() {
        Console console = main.console();
        Settings settings = options.settings(paths);
        InputOptions.require(settings.paths());
        if (only != null && only < 1) {
            throw new UsageException("--level counts from 1, so there is no level " + only);
        }
        try (LevelStream levels = settings.open(settings.paths(), console);
                Reporter reporter = options.reporter(settings, console)) {
            settings.countLater(settings.paths(), level -> isWanted(level, settings), console.progress());
            new OrderedRun(settings, console.progress(), reporter)
                    .judge(levels, level -> take(level, settings), settings.rates());
            if (only != null && longestPack > 0 && longestPack < only) {
                throw new UsageException("there is no level " + only + "; the last is level " + longestPack);
            }
            return reporter.finish(levels.filesRead(), levels.filesPassedOver());
        }
    }

    private boolean take(Level level, Settings settings) {
        longestPack = Math.max(longestPack, level.source().index());
        return isWanted(level, settings);
    }

    private boolean isWanted(Level level, Settings settings) {
        return (only == null || level.source().index() == only)
                && settings.shard().holds(level);
    }
}
