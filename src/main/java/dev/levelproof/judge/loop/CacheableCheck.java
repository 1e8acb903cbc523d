package dev.levelproof.judge.loop;

import dev.levelproof.judge.SearchInputs;
import dev.levelproof.level.Level;
import java.util.ArrayList;
import java.util.List;

/**
 * Costly work on a level that has its outcome, which a cache may spare.
 *
 * @param inputs all that its result depends on beside what the level's own key stands for, such as its content and its
 *     engine's version
 * @param budgeted whether a larger budget might change the result
 */
public record CacheableCheck(List<String> inputs, boolean budgeted) {
    /** The findings of some rules of design. */
    static CacheableCheck review(Level level, List<String> rules) {
        List<String> inputs = new ArrayList<>(List.of("review", String.join(" ", rules)));
        level.solutions().forEach(stored -> inputs.add(stored.moves()));
        return new CacheableCheck(inputs, false);
    }

    /** That the checker accepts a file with this hash as the level's certificate. */
    static CacheableCheck certificateHolds(String fileHash) {
        return new CacheableCheck(List.of("certificate", fileHash), false);
    }

    /** That a file with this hash is no certificate of the level, and that none could be made. */
    static CacheableCheck noCertificate(Level level, String fileHash) {
        return new CacheableCheck(
                List.of("no certificate", fileHash, String.valueOf(SearchInputs.guidesOf(level))), true);
    }
}
