package dev.levelproof.report.html;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the machine's own browsers and drivers. With both named, Selenium Manager is not asked to download either. */
final class Programs {
    /** Set where skipping would hide a fault, as in CI. */
    private static final String REQUIRED = "LEVELPROOF_REQUIRE_BROWSER";

    private Programs() {}

    static Optional<Path> onPath(String... names) {
        return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .flatMap(folder -> Stream.of(names)
                        .flatMap(name -> Stream.of(Path.of(folder, name), Path.of(folder, name + ".exe"))))
                .filter(Files::isExecutable)
                .findFirst();
    }

    static File findOrSkip(String... names) {
        return onPath(names).map(Path::toFile).orElseGet(() -> {
            String missing = names[0] + " is not on PATH";
            assertThat(System.getenv(REQUIRED))
                    .as("%s is set, but %s", REQUIRED, missing)
                    .isNull();
            System.err.println("SKIPPED browser tests of the HTML report: " + missing);
            return abort(missing);
        });
    }
}
