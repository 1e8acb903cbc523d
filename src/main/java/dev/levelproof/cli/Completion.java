package dev.levelproof.cli;

import dev.levelproof.config.Catalogue;
import dev.levelproof.config.Values;
import dev.levelproof.pack.mechanics.ShippedMechanics;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** The completion script for bash and zsh, which the build puts into the archive. */
public final class Completion {
    /**
     * Picocli's way to keep the shell from completing file names. Without it, the shell does so wherever the script
     * has no words to offer, and it knows best about spaces, quotes and {@code ~}.
     */
    private static final String NO_FILE_NAMES = "  type compopt &>/dev/null && compopt +o default\n";

    private Completion() {}

    /** Writes the script to the file that is named. */
    public static void main(String[] args) throws IOException {
        Path file = Path.of(args[0]).toAbsolutePath();
        Files.createDirectories(file.getParent());
        Files.writeString(file, script());
    }

    static String script() {
        CommandSpec root = outline(Main.commandLine().getCommandSpec());
        return AutoComplete.bash(root.name(), new CommandLine(root)).replace(NO_FILE_NAMES, "");
    }

    /** A copy with only the words to offer. Picocli itself would offer an enum's constants in Java's spelling. */
    private static CommandSpec outline(CommandSpec command) {
        CommandSpec copy = CommandSpec.create().name(command.name());
        copy.usageMessage().hidden(command.usageMessage().hidden());
        command.options().forEach(option -> copy.addOption(outline(option)));
        if (command.userObject() instanceof RulesCommand) {
            copy.addPositional(PositionalParamSpec.builder()
                    .index("0..*")
                    .paramLabel("RULE")
                    .completionCandidates(Catalogue.ids())
                    .build());
        }
        if (command.userObject() instanceof MechanicsCommand) {
            copy.addPositional(PositionalParamSpec.builder()
                    .index("0")
                    .paramLabel("NAME")
                    .completionCandidates(ShippedMechanics.NAMES)
                    .build());
        }
        command.subcommands().forEach((name, sub) -> copy.addSubcommand(name, outline(sub.getCommandSpec())));
        return copy;
    }

    private static OptionSpec outline(OptionSpec option) {
        // The label names a variable of the script, so no two options may share one.
        OptionSpec.Builder copy = OptionSpec.builder(option.names())
                .paramLabel(option.longestName().replace("-", ""))
                .hidden(option.hidden())
                .type(option.arity().max() == 0 ? boolean.class : String.class);
        Class<?> value = option.auxiliaryTypes()[0];
        if (value.isEnum()) {
            copy.completionCandidates(Values.choices(value));
        }
        return copy.build();
    }
}
