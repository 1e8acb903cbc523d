package dev.levelproof.workflow.init;

import dev.levelproof.config.Config;
import dev.levelproof.config.UsageException;
import dev.levelproof.report.Text;
import dev.levelproof.workflow.Input;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Takes a game's files to a levelproof.toml, and if wanted to a workflow for CI. It overwrites nothing. */
public final class Init {
    private final Path folder;
    private final List<String> paths;
    private final @Nullable CiSystem ci;

    /** Writes into {@code folder}, and looks at these paths in it, or at all of it if there are none. */
    public Init(Path folder, List<String> paths, @Nullable CiSystem ci) {
        this.folder = folder;
        this.paths = List.copyOf(paths);
        this.ci = ci;
    }

    public void run(Writer out) throws IOException {
        if (Files.exists(folder.resolve(Config.FILE_NAME), LinkOption.NOFOLLOW_LINKS)) {
            throw new UsageException(Config.FILE_NAME
                    + " exists already, and init overwrites nothing; edit it, or remove it to start anew");
        }
        String workflowFile = ci == null ? "" : ci.freeFile(folder);
        new Input(paths, Reading.PLAIN.options()).requireRereadable("init");
        List<String> given = (paths.isEmpty() ? List.of(".") : paths)
                .stream().map(this::opened).toList();
        Project project = new Project(folder, given);
        if (project.packs().isEmpty()) {
            throw noLevelFound(project);
        }
        List<String> read = pathsToRead(project, given);
        if (ci != null && read.stream().anyMatch(path -> path.equals(".") || path.equals("tools"))) {
            project.excluded().put(opened(CiSystem.JAR), "Levelproof itself");
        }
        Proposal proposal = new Proposal(project, read);
        String workflow = ci == null ? "" : ci.workflow(folder, read);

        List<String> lines = new ArrayList<>(proposal.account());
        create(Config.FILE_NAME, proposal.settings());
        long levels = project.packs().stream().mapToLong(FoundPack::levels).sum();
        lines.add("Wrote " + Config.FILE_NAME + " for " + Text.count(levels, "level")
                + (proposal.open() == 0 ? "." : ", with " + Text.count(proposal.open(), "thing") + " to decide."));
        if (ci != null) {
            create(workflowFile, workflow);
            lines.add("Wrote " + workflowFile + ". " + ci.advice(workflowFile));
        }
        if (proposal.hasGuesses()) {
            lines.add("No run passes until you have checked the guesses under 'unconfirmed' in " + Config.FILE_NAME
                    + ", and deleted them.");
        }
        lines.add("Compare the counts and boards above with the game, then run 'levelproof solve'.");
        out.write(String.join("\n", lines) + "\n");
        out.flush();
    }

    private String opened(String path) {
        boolean asTyped = path.isEmpty() || folder.toString().isEmpty() || new File(path).isAbsolute();
        return (asTyped ? path : folder + "/" + path).replace(File.separatorChar, '/');
    }

    private List<String> pathsToRead(Project project, List<String> given) {
        List<String> named = given.stream().map(project::relative).distinct().toList();
        if (!named.equals(List.of("."))) {
            return named;
        }
        List<String> files = new ArrayList<>(project.engineLevels());
        project.packs().forEach(pack -> files.addAll(pack.files()));
        return new PathPatterns(project).roots(files);
    }

    private static UsageException noLevelFound(Project project) {
        String unread = project.unreadSeries().isEmpty()
                ? ""
                : " Files such as "
                        + project.relative(project.unreadSeries().get(0).get(0))
                        + " are named like levels, but show no board.";
        return new UsageException("no level found, so nothing was written." + unread + " "
                + (project.usesEngine()
                        ? Proposal.ENGINE_ADVICE
                        : "If code computes the levels, or they have a form of their own, let a script of the game"
                                + " print them as JSON Lines into 'levelproof validate -'."));
    }

    private void create(String name, String text) {
        Path file = folder.resolve(name).toAbsolutePath();
        try {
            Files.createDirectories(Objects.requireNonNull(file.getParent()));
            Files.write(file, text.getBytes(StandardCharsets.UTF_8), StandardOpenOption.CREATE_NEW);
        } catch (IOException e) {
            throw new UsageException("cannot write " + name, e);
        }
    }
}
