package dev.levelproof.judge.engine;

import dev.levelproof.level.Level;
import java.util.HexFormat;
import java.util.List;

/**
 * A short name for a board that stays the same when the level moves or gets another title. Baselines and code
 * scanning keep these, so the function must never change. It is 64-bit FNV-1a over UTF-16 units, and proves nothing.
 */
public final class Fingerprint {
    private static final long OFFSET_BASIS = 0xCBF29CE484222325L;
    private static final long PRIME = 0x100000001B3L;

    private Fingerprint() {}

    public static String of(Level level) {
        return HexFormat.of().toHexDigits(of(level, List.of()));
    }

    /** A hash of the board together with some lines about it. */
    public static long of(Level level, List<String> remarks) {
        long hash = addLine(OFFSET_BASIS, level.game().id());
        for (String row : level.rows()) {
            hash = addLine(hash, row);
        }
        for (String line : Engines.of(level.game()).ruleLines(level)) {
            hash = addLine(hash, line);
        }
        for (String remark : remarks) {
            hash = addLine(hash, remark);
        }
        return hash;
    }

    /** A hash of any lines. */
    public static long ofLines(String... lines) {
        long hash = OFFSET_BASIS;
        for (String line : lines) {
            hash = addLine(hash, line);
        }
        return hash;
    }

    private static long addLine(long before, String line) {
        long hash = before;
        for (int i = 0; i < line.length(); i++) {
            hash = (hash ^ line.charAt(i)) * PRIME;
        }
        return (hash ^ '\n') * PRIME;
    }
}
