package dev.levelproof.cli;

import dev.levelproof.cli.console.Console;
import dev.levelproof.config.Catalogue;
import dev.levelproof.config.Spelling;
import dev.levelproof.config.UsageException;
import dev.levelproof.level.rule.Rule;
import dev.levelproof.report.RuleFormat;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "rules",
        description = "List the rules, with what each means and what to do about it.",
        footer = {"", "Example:", "  levelproof rules frozen-box"})
final class RulesCommand extends Subcommand {
    @Parameters(paramLabel = "RULE", description = "Only these rules. Default: all.")
    List<String> names = new ArrayList<>();

    @Option(names = "--format", paramLabel = "FORMAT", order = 0, description = "text (default), jsonl or markdown.")
    RuleFormat format = RuleFormat.TEXT;

    @Override
    int run(Console console) throws IOException {
        for (String name : names) {
            if (!Catalogue.ids().contains(name)) {
                throw new UsageException(Spelling.complaint("rule", name, Catalogue.ids()));
            }
        }
        List<Rule> rules = Catalogue.rules().stream()
                .filter(rule -> names.isEmpty() || names.contains(rule.id()))
                .toList();
        format.write(rules, console.out(), console.style());
        return ExitCode.PASSED;
    }
}
