package dev.levelproof.cli;

import dev.levelproof.cli.console.Console;
import dev.levelproof.workflow.Verify;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "verify",
        description = {
            "Check certificates that levels are lost, without the solver.",
            "Each is checked against the board that it holds. The command fails if one is refused."
        },
        footer = {"", "Example:", "  levelproof solve levels --certificates proofs; levelproof verify proofs"})
final class VerifyCommand extends Subcommand {
    @Parameters(paramLabel = "PATH", arity = "1..*", description = "Certificates, or folders of .cert files.")
    List<Path> paths = new ArrayList<>();

    @Override
    int run(Console console) throws IOException {
        return ExitCode.of(new Verify(console).run(paths));
    }
}
