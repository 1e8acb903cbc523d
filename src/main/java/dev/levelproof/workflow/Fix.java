package dev.levelproof.workflow;

import dev.levelproof.config.Settings;
import dev.levelproof.config.UsageException;
import dev.levelproof.edit.NotEditable;
import dev.levelproof.edit.PackEditor;
import dev.levelproof.judge.LevelFault;
import dev.levelproof.judge.Par;
import dev.levelproof.judge.loop.ResultSink;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Result;
import dev.levelproof.level.Solution;
import dev.levelproof.pack.LevelStream;
import dev.levelproof.report.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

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

    /** Those of the pack whose results are coming in. */
    private final List<Mend> mends = new ArrayList<>();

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
        return (request.pars() && !Par.of(level).isEmpty()) || (request.solutions() && Mend.lacksSolution(level));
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
        Mend mend = new Mend(result);
        if (request.pars()) {
            mend.setPars();
        }
        if (request.solutions() && Mend.lacksSolution(level)) {
            mend.store(solution);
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
        if (rewritePack()) {
            levelsMended += mends.size();
            filesMended++;
            list();
        } else {
            filesRefused++;
        }
        mends.clear();
    }

    private boolean rewritePack() {
        try {
            byte[] edited = PackEditor.edited(
                    pack, settings.read(), mends.stream().map(Mend::edit).toList());
            if (!request.check()) {
                replace(Path.of(pack), edited);
            }
            return true;
        } catch (NotEditable e) {
            frontend.message(pack + ": cannot mend " + Text.count(mends.size(), "level") + ": " + e.getMessage());
        } catch (IOException e) {
            frontend.message(String.valueOf(new UsageException("cannot mend " + pack, e).getMessage()));
        } catch (UsageException e) {
            frontend.message(String.valueOf(e.getMessage()));
        }
        return false;
    }

    private static void replace(Path file, byte[] content) throws IOException {
        // Replacing needs only the folder's permission, but a read-only file is meant to stay as it is.
        if (!Files.isWritable(file)) {
            throw new AccessDeniedException(file.toString());
        }
        try (DraftFile draft = new DraftFile(file)) {
            draft.stream().write(content);
            draft.commit();
        }
    }

    private void list() {
        try {
            for (Mend mend : mends) {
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
