package dev.levelproof.pack;

import dev.levelproof.pack.io.FileHead;
import dev.levelproof.pack.settings.PackSettings;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * A file that gave no level.
 *
 * @param reason what it is instead
 * @param damaged whether that is something which befalls packs, as being emptied is
 */
record BareFile(String name, String reason, boolean damaged) {
    private static final String LFS_POINTER = "version https://git-lfs.github.com/spec/";

    /** The file, if its start shows that its content is missing. */
    static @Nullable BareFile ifHollow(FileHead head) {
        if (head.startsWith(LFS_POINTER)) {
            return new BareFile(head.name(), "it is a Git LFS pointer; run 'git lfs pull'", true);
        }
        // A crash can leave a file of zeros, which trim() takes for blanks.
        return head.whole() && head.text().trim().isEmpty() ? new BareFile(head.name(), "it is empty", true) : null;
    }

    /** Why it should hold levels, as far as that shows without the files beside it; otherwise {@code null}. */
    @Nullable
    String dueLevels(PackSettings settings, boolean named) {
        if (damaged && FileNames.hasEndingOfPacks(name)) {
            return "files with its ending can hold levels";
        }
        if (FileNames.hasEndingOnlyOfLevels(name, settings.games())) {
            return "its ending is that of a pack";
        }
        if (settings.layout().expectsLevels()) {
            return "[[packs]] declares a layout for it";
        }
        return named ? "it was named as input" : null;
    }

    IOException failure(String dueLevels) {
        return new IOException(reason + ". It should hold levels, since " + dueLevels
                + "; if it should not, list it under exclude in levelproof.toml");
    }
}
