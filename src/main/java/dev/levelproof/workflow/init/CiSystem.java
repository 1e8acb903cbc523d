package dev.levelproof.workflow.init;

import dev.levelproof.config.UsageException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** A system that runs the gate. Its workflow is the one that docs/ci.md shows, for the project's own paths. */
public enum CiSystem {
    GITHUB(".github/workflows/levels.yml"),
    /** A project has one pipeline, which can include a second file. */
    GITLAB(".gitlab-ci.yml", ".gitlab/levels.yml");

    static final String JAR = "tools/levelproof.jar";

    private static final String INDENT = " ".repeat(10);
    private static final String FIRST_LINE_OF_DIFF = INDENT + "mkdir -p ";
    private static final String END_OF_DIFF = "\"$GITHUB_STEP_SUMMARY\"\n";

    private final String files;

    CiSystem(String... files) {
        this.files = String.join(" ", files);
    }

    /** The first of its files that does not exist yet. */
    String freeFile(Path folder) {
        for (String file : files.split(" ", -1)) {
            if (!Files.exists(folder.resolve(file), LinkOption.NOFOLLOW_LINKS)) {
                return file;
            }
        }
        throw new UsageException(files.substring(files.lastIndexOf(' ') + 1)
                + " exists already, and init overwrites nothing; leave out --ci, or remove the file");
    }

    /** What a person must do before a workflow in this file runs. */
    String advice(String file) {
        return "It expects Levelproof's jar at " + JAR + "."
                + (files.startsWith(file) ? "" : " Add 'include: " + file + "' to .gitlab-ci.yml.");
    }

    /** {@code paths} are those of the settings, relative to their folder. */
    String workflow(Path folder, List<String> paths) {
        String text = template().replace("VALIDATE: validate levels ", "VALIDATE: validate ");
        int start = text.indexOf(FIRST_LINE_OF_DIFF);
        if (start < 0) {
            return text;
        }
        int end = text.indexOf(END_OF_DIFF, start) + END_OF_DIFF.length();
        String step = text.substring(start, end);
        StringBuilder steps = new StringBuilder();
        for (String path : paths) {
            // GitHub fills in its own expressions before any quoting counts.
            if (path.contains("${{") || path.chars().anyMatch(Character::isISOControl)) {
                throw new UsageException("the path " + Toml.string(path) + " cannot stand in a workflow; rename it");
            }
            String old = "\"$RUNNER_TEMP/base/" + path.replaceAll("[\"$`\\\\]", "\\\\$0") + "\"";
            String own = path.matches("[\\w.][\\w./-]*") ? path : "'./" + path.replace("'", "'\\''") + "'";
            String lines = step.replace("\"$RUNNER_TEMP/base/levels\" levels ", "\0 " + own + " ")
                    .replace("\"$RUNNER_TEMP/base/levels\"", "\0");
            if (!Files.isDirectory(folder.resolve(path))) {
                // A file that the base lacks has nothing to be compared with.
                lines = INDENT + "test ! -e \0 || "
                        + lines.substring(lines.indexOf('\n') + 1).stripLeading();
            }
            steps.append(lines.replace("\0", old));
        }
        return text.substring(0, start) + steps + text.substring(end);
    }

    String template() {
        String name = name().toLowerCase(Locale.ROOT) + ".yml";
        try (InputStream in = Objects.requireNonNull(CiSystem.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
