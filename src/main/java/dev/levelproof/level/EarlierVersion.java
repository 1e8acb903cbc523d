package dev.levelproof.level;

import java.util.List;

/**
 * A level as it was before an edit, when it could be solved. It guides a search, suggests a repair and shows
 * that an unknown level was solved once. It may be wrong, so no verdict rests on it.
 *
 * @param rows its board; empty if that is not known
 * @param solution the {@link Solution#text()} that solved it
 */
public record EarlierVersion(List<String> rows, String solution) {
    public EarlierVersion {
        rows = List.copyOf(rows);
    }
}
