package dev.levelproof.cli;

import dev.levelproof.cli.console.Console;
import dev.levelproof.cli.options.InputOptions;
import dev.levelproof.cli.options.SearchOptions;
import dev.levelproof.config.Settings;
import dev.levelproof.level.Level;
import dev.levelproof.pack.LevelStream;
import dev.levelproof.report.play.BoardPainter;
import dev.levelproof.report.play.PlayJsonl;
import dev.levelproof.report.play.PlayText;
import dev.levelproof.report.play.PlayWriter;
import dev.levelproof.report.play.SpritePainter;
import dev.levelproof.report.play.SymbolPainter;
import dev.levelproof.workflow.Input;
import dev.levelproof.workflow.replay.LevelReplay;
import dev.levelproof.workflow.solve.LevelChoice;
import dev.levelproof.workflow.solve.SingleLevel;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.UsageMessageSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "replay",
        description = {
            "Play moves on a level, and draw the result.",
            "Without --moves it plays the level's solution, and fails if none is found."
        },
        footer = {
            "",
            "Examples:",
            "  levelproof replay pack.sok --level 12 --show animation",
            "  levelproof replay game.txt --level 3 --moves rrxu --format jsonl"
        })
final class ReplayCommand extends Subcommand {
    enum StepFormat {
        TEXT,
        JSONL
    }

    @Parameters(paramLabel = "PATH", description = "A pack; - is standard input.")
    String path = "";

    @Option(
            names = "--level",
            paramLabel = "WHICH",
            order = 0,
            description = "The level's number from 1, or its title. A pack of one level needs none.")
    @Nullable
    String only;

    @Option(
            names = "--moves",
            paramLabel = "MOVES",
            order = 1,
            description = "The letters u, d, l and r, and x for the action key of a game that has one. 3r is rrr.")
    @Nullable
    String moves;

    @Option(names = "--format", paramLabel = "FORMAT", order = 400, description = "text (default) or jsonl.")
    StepFormat format = StepFormat.TEXT;

    @Option(
            names = "--show",
            paramLabel = "WHAT",
            order = 401,
            description = "Which boards the text draws: end (default: the last), steps (each), or animation (each, in"
                    + " the place of the one before).")
    PlayText.Show show = PlayText.Show.END;

    @Mixin
    final SearchOptions search = new SearchOptions();

    @Mixin
    final InputOptions input = new InputOptions();

    @Override
    int run(Console console) throws IOException {
        Settings settings = input.settingsWithoutPolicy(List.of(path), search);
        Level level;
        try (LevelStream levels = new Input(settings.paths(), settings.read()).open(console)) {
            level = SingleLevel.among(levels, LevelChoice.parse(only));
        }
        console.endProgress();
        return ExitCode.of(new LevelReplay(level, settings, console).run(moves, writer(console)));
    }

    private PlayWriter writer(Console console) {
        return format == StepFormat.JSONL
                ? new PlayJsonl(console.out())
                : new PlayText(console.out(), console.style(), show, painter(console));
    }

    private static BoardPainter painter(Console console) {
        if (!console.isColoured()) {
            return new SymbolPainter();
        }
        // Java cannot ask a terminal for its width, but picocli does so for its help.
        int columns =
                console.isTerminal() ? new UsageMessageSpec().autoWidth(true).width() : Integer.MAX_VALUE;
        return new SpritePainter(
                columns, String.valueOf(System.getenv("COLORTERM")).matches("truecolor|24bit"));
    }
}
