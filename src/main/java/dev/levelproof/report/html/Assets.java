package dev.levelproof.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;

/** The styles and scripts, each kind joined into one text for the page. The scripts share one scope. */
final class Assets {
    private static final List<String> STYLES = List.of("base", "run", "level", "board");

    /** A script may use an earlier one while it loads, and a later one only once the page has started. */
    private static final List<String> SCRIPTS = List.of(
            "dom",
            "data",
            "labels",
            "route",
            "board",
            "sokoban",
            "repair",
            "review",
            "bomb",
            "sprites",
            "puzzlescript",
            "thumbnail",
            "viewport",
            "stage",
            "level-cards",
            "bomb-cards",
            "games",
            "level",
            "level-keys",
            "missing-level",
            "search",
            "selection",
            "csv",
            "table",
            "curve",
            "curve-points",
            "changes",
            "packs",
            "navigation",
            "main");

    private Assets() {}

    static String styles() throws IOException {
        return join("styles/", STYLES, ".css");
    }

    /** For the page's head, apart from the other scripts. */
    static String themeScript() throws IOException {
        return join("scripts/", List.of("theme"), ".js");
    }

    static String scripts() throws IOException {
        return join("scripts/", SCRIPTS, ".js");
    }

    private static String join(String folder, List<String> names, String ending) throws IOException {
        StringBuilder joined = new StringBuilder();
        for (String name : names) {
            String path = folder + name + ending;
            try (InputStream asset = Objects.requireNonNull(Assets.class.getResourceAsStream(path), path)) {
                joined.append('\n').append(new String(asset.readAllBytes(), UTF_8));
            }
        }
        return joined.toString();
    }
}
