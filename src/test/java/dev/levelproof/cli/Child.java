package dev.levelproof.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The real command line in a process of its own, with its output in files. */
final class Child implements AutoCloseable {
    private final Process process;
    private final Path out;
    private final Path err;

    Child(Path folder, Consumer<Map<String, String>> environment, Object... arguments) throws IOException {
        out = Files.createTempFile(folder, "out", ".txt");
        err = Files.createTempFile(folder, "err", ".txt");
        ProcessBuilder builder =
                builder(List.of(), arguments).redirectOutput(out.toFile()).redirectError(err.toFile());
        environment.accept(builder.environment());
        process = builder.start();
    }

    /** Of the command, as the last arguments of a wrapper such as a shell. */
    static ProcessBuilder builder(List<String> wrapper, Object... arguments) {
        List<String> command = new ArrayList<>(wrapper);
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-XX:TieredStopAtLevel=1", "-cp", System.getProperty("java.class.path")));
        command.add(Main.class.getName());
        Stream.of(arguments).map(Object::toString).forEach(command::add);
        ProcessBuilder builder = new ProcessBuilder(command);
        // The JVM would announce these on standard error.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS"));
        return builder;
    }

    /** The test's own timeout ends a wait that is in vain. */
    static void await(Callable<Boolean> condition) throws Exception {
        while (!condition.call()) {
            Thread.sleep(20);
        }
    }

    void awaitMessage(String text) throws Exception {
        await(() -> !process.isAlive() || err().contains(text));
        assertThat(err()).contains(text);
    }

    String out() throws IOException {
        return Files.readString(out);
    }

    String err() throws IOException {
        return Files.readString(err);
    }

    Invocation awaitEnd() throws IOException, InterruptedException {
        return new Invocation(process.waitFor(), out(), err());
    }

    /** With SIGTERM. */
    Invocation stop() throws IOException, InterruptedException {
        process.destroy();
        return awaitEnd();
    }

    void kill() {
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        kill();
    }
}
