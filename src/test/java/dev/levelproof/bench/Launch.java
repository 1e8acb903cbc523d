package dev.levelproof.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A process of {@code ./levelproof} with a 1 GB heap, and its output in files. */
record Launch(Process process, Path output, Path messages) {

    static Launch start(Path scratch, String... arguments) throws IOException {
        return start(scratch, List.of("./levelproof"), List.of(arguments));
    }

    /** As if on a machine of one core. It needs Linux's taskset. */
    static Launch onCore(int core, Path scratch, List<String> arguments) throws IOException {
        return start(scratch, List.of("taskset", "-c", String.valueOf(core), "./levelproof"), arguments);
    }

    private static Launch start(Path scratch, List<String> launcher, List<String> arguments) throws IOException {
        Path output = Files.createTempFile(scratch, "stdout", "");
        Path messages = Files.createTempFile(scratch, "stderr", "");
        ProcessBuilder command = new ProcessBuilder(
                        Stream.concat(launcher.stream(), arguments.stream()).toList())
                .redirectOutput(output.toFile())
                .redirectError(messages.toFile());
        command.environment().merge("JAVA_OPTS", "-Xmx1g", (given, heap) -> heap + " " + given);
        return new Launch(command.start(), output, messages);
    }

    /** Waits for it to succeed, and returns the file that holds its standard output. */
    Path finish() throws IOException, InterruptedException {
        if (process.waitFor() != 0) {
            throw new IllegalStateException("levelproof failed: " + Files.readString(messages));
        }
        return output;
    }
}
