package dev.levelproof.workflow.fix;

import dev.levelproof.config.Settings;
import dev.levelproof.config.UsageException;
import dev.levelproof.edit.EditedPack;
import dev.levelproof.edit.NotEditable;
import dev.levelproof.edit.PackEditor;
import dev.levelproof.judge.engine.LevelFault;
import dev.levelproof.judge.loop.ResultSink;
import dev.levelproof.judge.notes.Par;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Result;
import dev.levelproof.level.Solution;
import dev.levelproof.pack.LevelStream;
import dev.levelproof.report.Text;
import dev.levelproof.workflow.Conclusion;
import dev.levelproof.workflow.Frontend;
import dev.levelproof.workflow.Input;
import dev.levelproof.workflow.solve.Solve;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** One run of {@code fix}: mends the solutions and pars of packs in place, a whole file at a time. */
public final class Fix implements ResultSink {

    /**
     * What to mend.
     *
     * @param check whether only to tell what would change
     */
    public record Request(boolean solutions, boolean pars, boolean check) {}

    private final Settings settings;
    private final Request request;
    private final Frontend frontend;
    private final List<String> inputs;

    /** Those of the pack whose results are coming in. */
    private final List<LevelFix> mends = new ArrayList<>();

    /** The files that were mended, each under its first name. A link may give one a second. */
    private final Map<Object, String> mendedFiles = new HashMap<>();

    private String pack = "";
    private long levelsMended;
    private int filesMended;
    private int filesRefused;
    private long levelsLeft;
    private boolean incomplete;

    public Fix(Settings settings, Request request, Frontend frontend) {
        this.settings = settings;
        this.request = request;
        this.frontend = frontend;
        this.inputs = settings.paths().stream().map(Fix::absolute).toList();
    }

    /**
     * Fails only a check, and only if it would write.
     *
     * @throws UsageException once the others are mended, if a pack could not be
     */
    public Conclusion run() {
        Input input = new Input(settings.paths(), settings.read());
        input.requireRereadable("fix");
        try (LevelStream levels = input.open(frontend)) {
            Solve.judge(levels, settings, this::needsSolving, false, this, frontend.progress());
            finishPack();
            frontend.endProgress();
            if (levels.filesRead() == 0) {
                throw Input.noLevelFound(levels.filesPassedOver());
            }
        }
        if (filesMended > 0 || filesRefused == 0) {
            frontend.message(summary());
        }
        if (filesRefused > 0) {
            throw new UsageException(Text.count(filesRefused, "file") + " could not be mended in place");
        }
        return incomplete ? Conclusion.INCOMPLETE : Conclusion.failedIf(request.check() && filesMended > 0);
    }

    private boolean needsSolving(Level level) {
        if (!level.faults().isEmpty()) {
            frontend.mentionFaults(level, "left as it is");
            levelsLeft++;
            return false;
        }
        return (request.pars() && !Par.of(level).isEmpty())
                || (request.solutions() && LevelFix.lacksSolution(level, settings.budget()));
    }

    @Override
    public void write(Result result) {
        Level level = result.level();
        if (!level.source().pack().equals(pack)) {
            finishPack();
            pack = level.source().pack();
        }
        Solution solution = result.outcome().solution();
        if (solution == null) {
            if (result.findings().stream().anyMatch(finding -> finding.excuse() == Finding.Excuse.NONE)) {
                leave(level, "it is " + result.verdict() + ", so no solution is known");
            }
            return;
        }
        LevelFix mend = new LevelFix(result, settings.budget());
        if (request.pars()) {
            mend.setPars();
        }
        if (request.solutions()) {
            mend.setSolution(solution);
        }
        if (!mend.left().isEmpty()) {
            leave(level, String.join("; ", mend.left()));
        }
        if (!mend.made().isEmpty()) {
            mends.add(mend);
        }
    }

    @Override
    public void fault(LevelFault fault) {
        frontend.fault(fault);
        incomplete = true;
    }

    private void leave(Level level, String reason) {
        frontend.message(name(level) + ": not mended: " + reason);
        levelsLeft++;
    }

    private void finishPack() {
        if (mends.isEmpty()) {
            return;
        }
        try {
            rewritePack();
        } catch (NotEditable e) {
            refuse(pack + ": cannot mend " + Text.count(mends.size(), "level") + ": " + e.getMessage());
        } catch (IOException e) {
            refuse(String.valueOf(new UsageException("cannot mend " + pack, e).getMessage()));
        }
        mends.clear();
    }

    private void rewritePack() throws IOException, NotEditable {
        if (!isAmongInputs(pack)) {
            refuse(pack + ": cannot mend " + Text.count(mends.size(), "level") + ": it was not read, but only named"
                    + " as the source of levels in JSON Lines; mend it by hand");
            return;
        }
        PackEditor editor = PackEditor.open(pack, settings.read());
        String firstName = mendedFiles.get(identityOfPack());
        if (firstName != null) {
            frontend.message(pack + ": passed over: it is the same file as " + firstName);
            return;
        }
        mends.removeIf(mend -> {
            List<String> objections = mend.withdraw(editor::objectionTo);
            if (!objections.isEmpty()) {
                leave(mend.edit().level(), String.join("; ", objections));
            }
            return mend.made().isEmpty();
        });
        if (mends.isEmpty()) {
            return;
        }
        EditedPack edited = editor.edited(mends.stream().map(LevelFix::edit).toList());
        if (!request.check()) {
            editor.write(edited);
        }
        mendedFiles.put(identityOfPack(), pack);
        levelsMended += mends.size();
        filesMended++;
        list();
    }

    /** Whether a name is that of a given path, or of something in that folder or archive. */
    private boolean isAmongInputs(String name) {
        String file = absolute(name);
        return inputs.stream()
                .anyMatch(path -> file.startsWith(path)
                        && (file.equals(path)
                                || path.endsWith(File.separator)
                                || (File.separator + "!").indexOf(file.charAt(path.length())) >= 0));
    }

    private static String absolute(String name) {
        try {
            return Path.of(name).toAbsolutePath().normalize().toString();
        } catch (InvalidPathException memberOfAnArchive) {
            return absolute(name.substring(0, Math.max(name.indexOf('!'), 0)));
        }
    }

    private Object identityOfPack() throws IOException {
        Path file = Path.of(pack).toRealPath();
        return Objects.requireNonNullElse(
                Files.readAttributes(file, BasicFileAttributes.class).fileKey(), file);
    }

    private void refuse(String message) {
        frontend.message(message);
        filesRefused++;
    }

    private void list() {
        try {
            for (LevelFix mend : mends) {
                for (String change : mend.made()) {
                    frontend.out().write(Text.printable(name(mend.edit().level()) + ": " + change) + "\n");
                }
            }
            frontend.out().flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String name(Level level) {
        return level.source().pack() + ":" + level.source().line() + ": "
                + Text.name(level.source().index(), level.title());
    }

    private String summary() {
        String left = levelsLeft == 0 ? "" : Text.count(levelsLeft, "level") + " cannot be mended";
        if (filesMended == 0) {
            return levelsLeft == 0 ? "Nothing to mend" : "Nothing to write; " + left;
        }
        return (request.check() ? "Would mend " : "Mended ") + Text.count(levelsMended, "level") + " in "
                + Text.count(filesMended, "file") + (levelsLeft == 0 ? "" : "; " + left);
    }
}
