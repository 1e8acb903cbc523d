package dev.levelproof.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A folder of {@code src/test/releases}, whose README says what it holds. */
enum Release {
    V0_1_0("0.1.0"),
    V0_2_0("0.2.0", "notes", "factors", "playtests");

    private final String number;
    private final List<String> laterViews;

    Release(String number, String... laterViews) {
        this.number = number;
        this.laterViews = List.of(laterViews);
    }

    Path file(String name) {
        return Path.of("src/test/releases", number, name);
    }

    /** As the release was given them, which is how its results name the packs. */
    String levels() {
        return "src/test/releases/" + number + "/levels";
    }

    List<String> views() {
        return Stream.concat(
                        Stream.of("runs", "packs", "results", "findings", "all_results", "all_findings"),
                        laterViews.stream())
                .toList();
    }
}
