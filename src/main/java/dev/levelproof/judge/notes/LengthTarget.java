package dev.levelproof.judge.notes;

import dev.levelproof.level.LengthBounds;
import dev.levelproof.level.Level;
import dev.levelproof.level.Unit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * How short a solution a level's notes ask for in one unit.
 *
 * @param enough the lowest {@link Limit}; 0 where a {@link Par} asks for the shortest of all
 */
public record LengthTarget(Unit unit, int enough) {

    /** One for each unit that the notes name. */
    public static List<LengthTarget> of(Level level) {
        Map<Unit, Integer> lowest = new LinkedHashMap<>();
        Par.of(level).forEach(par -> lowest.put(par.unit(), 0));
        Limit.of(level).forEach(limit -> lowest.merge(limit.unit(), limit.length(), Math::min));
        return lowest.entrySet().stream()
                .map(entry -> new LengthTarget(entry.getKey(), entry.getValue()))
                .toList();
    }

    /** Whether a further search could change no finding. */
    public boolean isMetBy(LengthBounds bounds) {
        return bounds.isExact() || bounds.atMost() <= enough;
    }

    /** Its part of a level's key in the cache. */
    public String key() {
        return enough == 0 ? unit.id() : unit.count(enough);
    }
}
