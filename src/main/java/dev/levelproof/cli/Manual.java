package dev.levelproof.cli;

import dev.levelproof.config.Version;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.UsageMessageSpec;

/** Stands for the whole command tree before picocli's man page generator, which takes a class and no instance. */
@Command(modelTransformer = Manual.class)
final class Manual implements IModelTransformer {
    private static final String LITERAL_BLOCK = "....";

    @Override
    public CommandSpec transform(CommandSpec standIn) {
        CommandSpec root = Main.commandLine().getCommandSpec();
        adapt(root);
        root.usageMessage()
                .description(
                        root.usageMessage().description()[0],
                        "",
                        "Each command has a page of its own, such as *levelproof-solve*(1).",
                        "*JAVA_HOME* picks the JDK, and *JAVA_OPTS* holds flags for it, such as -Xmx4g.");
        return root;
    }

    private static void adapt(CommandSpec command) {
        // Not the JVM of the build, which --version would name too.
        command.versionProvider(() -> new String[] {"Levelproof " + Version.label()});
        giveFooterASection(command.usageMessage());
        command.subcommands().values().forEach(sub -> adapt(sub.getCommandSpec()));
    }

    /** The generator drops a footer that has no heading, and AsciiDoc would take the signs in a command for markup. */
    private static void giveFooterASection(UsageMessageSpec usage) {
        List<String> lines = new ArrayList<>(List.of(usage.footer()));
        lines.removeIf(String::isBlank);
        if (lines.isEmpty()) {
            return;
        }
        boolean examples = lines.get(0).matches("Examples?:");
        if (examples) {
            lines.remove(0);
            lines.replaceAll(String::strip);
        }
        lines.add(0, LITERAL_BLOCK);
        lines.add(LITERAL_BLOCK);
        usage.footerHeading(examples ? "Examples" : "Notes").footer(lines.toArray(String[]::new));
    }
}
