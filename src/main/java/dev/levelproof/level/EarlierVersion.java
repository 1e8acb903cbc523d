package dev.levelproof.level;

import java.util.List;

/**
 * A level as it was before an edit, when it could be solved. It only guides a search and suggests a repair, so it may
 * be wrong, and no verdict or finding rests on it.
 *
 * @param rows its board; empty if that is not known
 * @param solution the {@link Solution#text()} that solved it
 */
public record EarlierVersion(List<String> rows, String solution) {
    public EarlierVersion {
        rows = List.copyOf(rows);
    }
}
