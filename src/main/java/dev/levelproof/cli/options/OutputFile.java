package dev.levelproof.cli.options;

import dev.levelproof.config.Values;
import dev.levelproof.workflow.output.OutputFormat;
import java.nio.file.Path;

/** The value of {@code --write}. */
record OutputFile(OutputFormat format, Path path) {

    static OutputFile parse(String text) {
        String[] parts = text.split("=", 2);
        if (parts.length < 2 || parts[1].isEmpty()) {
            throw new IllegalArgumentException("'" + text + "' needs a format and a file, as in junit=results.xml");
        }
        return new OutputFile(Values.choice(OutputFormat.class, parts[0]), Path.of(parts[1]));
    }
}
