package dev.levelproof.cli.options;

import dev.levelproof.config.UsageException;
import dev.levelproof.level.Unit;
import dev.levelproof.workflow.export.ExportFilter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Spec;

/** A pair of flags for each {@link Unit}, such as {@code --min-pushes} and {@code --max-pushes}. */
final class LengthOptions {
    /** The place of these flags in the help. */
    private static final int ORDER = 13;

    private record Bounds(Unit unit, OptionSpec least, OptionSpec most) {}

    private final List<Bounds> bounds = new ArrayList<>();

    @Spec
    void declareIn(CommandSpec spec) {
        for (Unit unit : Unit.values()) {
            Bounds flags = new Bounds(unit, flag("--min-", unit, "more"), flag("--max-", unit, "fewer"));
            spec.addOption(flags.least()).addOption(flags.most());
            bounds.add(flags);
        }
    }

    private static OptionSpec flag(String prefix, Unit unit, String direction) {
        return OptionSpec.builder(prefix + unit.id())
                .type(Integer.class)
                .paramLabel("N")
                .order(ORDER)
                .description("Only solutions of N " + unit.id() + " or " + direction + ".")
                .build();
    }

    /** One for each unit of which a flag was given. */
    List<ExportFilter.Length> given() {
        return bounds.stream()
                .filter(flags ->
                        flags.least().getValue() != null || flags.most().getValue() != null)
                .map(LengthOptions::length)
                .toList();
    }

    private static ExportFilter.Length length(Bounds flags) {
        int least = Objects.requireNonNullElse(flags.least().getValue(), 0);
        int most = Objects.requireNonNullElse(flags.most().getValue(), Integer.MAX_VALUE);
        if (least < 0 || least > most) {
            throw new UsageException(flags.least().longestName() + " must be 0 or more, and no more than "
                    + flags.most().longestName());
        }
        return new ExportFilter.Length(flags.unit(), least, most);
    }
}
