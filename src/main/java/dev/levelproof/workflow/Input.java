package dev.levelproof.workflow;

import dev.levelproof.config.UsageException;
import dev.levelproof.level.Level;
import dev.levelproof.pack.LevelStream;
import dev.levelproof.pack.PackException;
import dev.levelproof.pack.Packs;
import dev.levelproof.pack.ReadOptions;
import dev.levelproof.report.Text;
import java.io.File;
import java.io.InputStream;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The packs that a workflow was given. */
public record Input(List<String> paths, ReadOptions options) {
    public LevelStream open(Frontend frontend) {
        return Packs.open(paths, options, frontend.in(), frontend::message);
    }

    /** Reads the input once more, to count the levels that are wanted. It is 0 where that cannot be done. */
    public long count(Predicate<Level> wanted) {
        long[] count = {0};
        return readAgain(level -> count[0] += wanted.test(level) ? 1 : 0) ? count[0] : 0;
    }

    /** Hands over the levels once more and in silence, and tells whether that could be done to the end. */
    public boolean readAgain(Consumer<Level> action) {
        if (!paths.stream().allMatch(Input::canBeReadTwice)) {
            return false;
        }
        try (LevelStream levels = Packs.open(paths, options, InputStream.nullInputStream(), message -> {})) {
            for (Level level = levels.next(); level != null; level = levels.next()) {
                action.accept(level);
            }
            return true;
        } catch (PackException e) {
            // The input has changed under the run.
            return false;
        }
    }

    /** Refuses standard input and pipes, for the sake of an option or command. */
    public void requireRereadable(String asker) {
        for (String path : paths) {
            if (!canBeReadTwice(path) && (path.equals("-") || new File(path).exists())) {
                throw new UsageException(
                        asker + " needs files or folders, but " + (path.equals("-") ? "standard input" : path)
                                + " can be read only once; save it to a file first");
            }
        }
    }

    public static UsageException noLevelFound(int filesPassedOver) {
        return new UsageException("no level found"
                + (filesPassedOver == 0
                        ? ""
                        : " (" + Text.count(filesPassedOver, "file") + " passed over); if the boards use other symbols"
                                + " than #@+$*. say what they mean with --legend, or run 'levelproof init'"));
    }

    /** False for standard input and pipes. */
    public static boolean canBeReadTwice(String path) {
        File file = new File(path);
        return !path.equals("-") && (file.isFile() || file.isDirectory());
    }
}
