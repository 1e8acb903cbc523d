package dev.levelproof.pack;

import dev.levelproof.level.Level;
import dev.levelproof.pack.io.Limits;
import java.io.ByteArrayInputStream;
import java.util.List;

/** What must hold for any bytes at all. It uses no test library, so that a fuzzer needs none. */
final class FuzzChecks {
    private FuzzChecks() {}

    /** Reads the bytes to their end, and gives the number of levels. */
    static int read(byte[] bytes, ReadOptions options) {
        int levels = 0;
        try (LevelStream stream =
                Packs.open(List.of("-"), options, new ByteArrayInputStream(bytes), FuzzChecks::requireSafe)) {
            for (Level level = stream.next(); level != null; level = stream.next()) {
                check(level);
                levels++;
            }
        }
        return levels;
    }

    static void check(Level level) {
        require(level.source().index() >= 1 && level.source().line() >= 1, "a level has no place", level);
        require(!level.rows().isEmpty() || !level.faults().isEmpty(), "a level lost its board silently", level);
        require(level.rows().size() <= Limits.BOARD_SIDE, "a board is too high", level);
        for (String row : level.rows()) {
            require(
                    row.length() <= Limits.BOARD_SIDE
                            && (!row.endsWith(" ") || level.note("Edge").isPresent()),
                    "a row is too wide or padded",
                    level);
        }
        requireSafe(String.valueOf(level.title()));
        level.faults().forEach(fault -> requireSafe(fault.message()));
        level.solutions().forEach(solution -> requireSafe(solution.title() + solution.moves()));
    }

    private static void requireSafe(String text) {
        for (int i = 0; i < text.length(); i++) {
            require(!Character.isISOControl(text.charAt(i)), "a control character would be shown", text);
        }
    }

    private static void require(boolean holds, String otherwise, Object subject) {
        if (!holds) {
            throw new AssertionError(otherwise + ": " + subject);
        }
    }
}
