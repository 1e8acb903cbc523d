package dev.levelproof.cli;

import dev.levelproof.cli.console.Console;
import dev.levelproof.cli.options.Converters;
import dev.levelproof.config.Spelling;
import dev.levelproof.config.UsageException;
import dev.levelproof.config.Version;
import dev.levelproof.judge.CertificateFolder;
import dev.levelproof.judge.engine.Failures;
import dev.levelproof.judge.engine.LevelFault;
import dev.levelproof.pack.PackException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;
import tools.jackson.core.exc.JacksonIOException;

/** The {@code levelproof} command. Every way out of it is an {@link ExitCode} and a message, never a stack trace. */
@Command(
        name = "levelproof",
        description = "Proves that the levels of a puzzle game can be solved before they ship.",
        synopsisSubcommandLabel = "COMMAND",
        commandListHeading = "%nCommands:%n",
        footer = {
            "",
            "Exit codes: 0 passed, 1 a finding reached --fail-on, 2 bad usage or input,",
            "3 an internal fault. 'levelproof COMMAND --help' tells more of a command."
        })
public final class Main {
    /** Every command, in the order of the help. */
    private static final List<Class<?>> COMMANDS = List.of(
            InitCommand.class,
            ValidateCommand.class,
            SolveCommand.class,
            ReplayCommand.class,
            FixCommand.class,
            DiffCommand.class,
            DuplicatesCommand.class,
            ExportCommand.class,
            VerifyCommand.class,
            StatsCommand.class,
            QueryCommand.class,
            ReportCommand.class,
            PlaytestCommand.class,
            MergeCommand.class,
            PruneCommand.class,
            WorkerCommand.class,
            MechanicsCommand.class,
            RulesCommand.class);

    private final Console console;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            order = 1003,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            order = 1004,
            description = "Show the version.")
    boolean version;

    private Main(Console console) {
        this.console = console;
    }

    public static void main(String[] args) {
        System.exit(run(Console.ofSystem(), args));
    }

    /** The whole command tree, for the tools that make shell completion and man pages of it. */
    public static CommandLine commandLine() {
        return commandLine(Console.ofSystem(), COMMANDS);
    }

    static int run(Console console, String... args) {
        int exitCode;
        try {
            requireDecoded(args);
            // Picocli takes tens of milliseconds to reflect on a command, so it is shown only the one that is named.
            List<Class<?>> named = COMMANDS.stream()
                    .filter(command -> args.length > 0
                            && command.getAnnotation(Command.class).name().equals(args[0]))
                    .toList();
            exitCode = commandLine(console, named.isEmpty() ? COMMANDS : named).execute(args);
        } catch (RuntimeException | Error e) {
            exitCode = fail(console, e);
        }
        console.progress().close();
        try {
            console.out().flush();
            return exitCode;
        } catch (IOException e) {
            // A reader that has seen enough, such as head, needs no telling.
            if (!String.valueOf(e.getMessage()).contains("Broken pipe")) {
                console.error("cannot write to standard output: " + e.getMessage());
            }
            return ExitCode.USAGE;
        }
    }

    /** The JVM decodes arguments by the locale, and leaves U+FFFD for what that cannot hold. */
    private static void requireDecoded(String... args) {
        for (String argument : args) {
            if (argument.contains("\uFFFD") && !"UTF-8".equals(System.getProperty("native.encoding"))) {
                throw new UsageException("the locale cannot spell '" + argument + "'; set LC_ALL=C.UTF-8");
            }
        }
    }

    Console console() {
        return console;
    }

    @Option(
            names = "--color",
            paramLabel = "WHEN",
            scope = ScopeType.INHERIT,
            order = 1001,
            description = "auto (default), always or never.")
    void setColor(Console.Color color) {
        console.setColor(color);
    }

    @Option(
            names = {"-v", "--verbose"},
            scope = ScopeType.INHERIT,
            order = 1002,
            description = "Show framework logs and stack traces.")
    void setVerbose(boolean verbose) {
        console.setVerbose(verbose);
    }

    private static CommandLine commandLine(Console console, List<Class<?>> commands) {
        // Unless told not to, picocli loads java.sql and java.time to offer converters that no option here uses.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        System.setProperty("picocli.disable.closures", "true");
        CommandLine root = new CommandLine(new Main(console));
        root.getCommandSpec().versionProvider(() -> new String[] {Version.describe()});
        commands.forEach(root::addSubcommand);
        layOutHelp(root);
        Converters.register(root);
        return root.setOverwrittenOptionsAllowed(true)
                .setExpandAtFiles(false)
                .setOut(new PrintWriter(console.out()))
                .setExecutionStrategy(parsed -> execute(console, parsed))
                .setParameterExceptionHandler((e, args) -> refuse(console, e))
                .setExecutionExceptionHandler((e, command, parsed) -> fail(console, e));
    }

    private static void layOutHelp(CommandLine command) {
        command.getCommandSpec()
                .usageMessage()
                .sortOptions(false)
                .abbreviateSynopsis(true)
                .longOptionsMaxWidth(22)
                .descriptionHeading("%n")
                .parameterListHeading("%nArguments:%n")
                .optionListHeading("%nOptions:%n");
        command.getSubcommands().values().forEach(Main::layOutHelp);
    }

    private static int execute(Console console, CommandLine.ParseResult parsed) {
        CommandLine root = parsed.commandSpec().commandLine();
        root.setColorScheme(CommandLine.Help.defaultColorScheme(
                console.isColoured() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF));
        if (!parsed.hasSubcommand() && !parsed.isUsageHelpRequested() && !parsed.isVersionHelpRequested()) {
            root.getUsageMessage(CommandLine.Help.Ansi.OFF).lines().forEach(console::message);
            return ExitCode.USAGE;
        }
        return new CommandLine.RunLast().execute(parsed);
    }

    private static int refuse(Console console, ParameterException e) {
        String command = e.getCommandLine().getCommandSpec().qualifiedName();
        if (e instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            console.error(complaint(unmatched));
        } else {
            console.error(String.valueOf(e.getMessage()));
        }
        console.message("For more information, try '" + command + " --help'.");
        return ExitCode.USAGE;
    }

    private static String complaint(UnmatchedArgumentException e) {
        CommandSpec command = e.getCommandLine().getCommandSpec();
        String word = e.getUnmatched().get(0);
        if (word.startsWith("-") && word.length() > 1) {
            return Spelling.complaint(
                    "option", word.split("=", 2)[0], command.optionsMap().keySet());
        }
        return command.subcommands().isEmpty()
                ? "unexpected argument '" + word + "'"
                : Spelling.complaint("command", word, command.subcommands().keySet());
    }

    private static int fail(Console console, Throwable e) {
        if (console.isOutputFailure(e)) {
            // The last flush meets the same failure, and tells of it.
            return ExitCode.USAGE;
        }
        if (!(e instanceof LevelFault) && Failures.isOutOfMemory(e)) {
            console.fault("memory ran out; " + Failures.MEMORY_ADVICE, e);
            return ExitCode.FAULT;
        }
        if (e instanceof UsageException || e instanceof PackException) {
            console.error(String.valueOf(e.getMessage()));
            return ExitCode.USAGE;
        }
        if (e instanceof CertificateFolder.Unwritable && e.getCause() instanceof IOException cause) {
            return fail(console, new UsageException(String.valueOf(e.getMessage()), cause));
        }
        if ((e instanceof UncheckedIOException || e instanceof JacksonIOException)
                && e.getCause() instanceof IOException cause) {
            return fail(console, new UsageException("cannot read or write a file", cause));
        }
        console.fault(e instanceof LevelFault ? String.valueOf(e.getMessage()) : "internal fault: " + e, e);
        return ExitCode.FAULT;
    }
}
