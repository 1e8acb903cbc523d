package dev.levelproof.bomb;

import dev.levelproof.bomb.map.BombMap;
import dev.levelproof.bomb.map.BombRules;
import dev.levelproof.bomb.map.CanonicalMap;
import dev.levelproof.bomb.map.HeatMap;
import dev.levelproof.bomb.map.MapReader;
import dev.levelproof.bomb.map.MapState;
import dev.levelproof.bomb.map.PlanReplay;
import dev.levelproof.level.BombPicture;
import dev.levelproof.level.Budget;
import dev.levelproof.level.Cell;
import dev.levelproof.level.GameEngine;
import dev.levelproof.level.Level;
import dev.levelproof.level.Meter;
import dev.levelproof.level.Note;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Picture;
import dev.levelproof.level.Rule;
import dev.levelproof.level.Solution;
import dev.levelproof.level.SolveOptions;
import dev.levelproof.level.Spot;
import dev.levelproof.level.Unit;
import dev.levelproof.level.Verdict;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Judges bomb maps. */
public final class BombEngine implements GameEngine {
    private static final String PLAN_NOTE = "Plan";
    private static final long NANOS_TO_FINISH_A_CELL = 2000;

    @Override
    public int version() {
        return 1;
    }

    @Override
    public List<Rule> rules() {
        return BombRules.ALL;
    }

    @Override
    public List<Unit> units() {
        return List.of(Unit.BOMBS);
    }

    @Override
    public Outcome solve(Level level, SolveOptions options) {
        Meter meter = new Meter(lessTimeToFinish(options.budget(), level), options.cancelled());
        MapReader reader = new MapReader(level);
        BombMap map = reader.map();
        return map == null ? Outcome.of(Verdict.INVALID, reader.faults()) : new MapJudge(map, options, meter).outcome();
    }

    /** Walking and replaying a plan come after the search, and on a large map they take long enough to plan for. */
    private static Budget lessTimeToFinish(Budget budget, Level level) {
        Duration limit = budget.timeLimit();
        if (limit == null) {
            return budget;
        }
        long cells = 0;
        for (String row : level.rows()) {
            cells += row.length();
        }
        long reserve = Math.min(cells * NANOS_TO_FINISH_A_CELL, limit.toNanos() / 4);
        return new Budget(limit.minusNanos(reserve), budget.effort(), budget.memoryBytes());
    }

    @Override
    public List<String> ruleLines(Level level) {
        return MapReader.NOTES.stream()
                .map(key -> level.note(key).map(Note::value).orElse(""))
                .toList();
    }

    @Override
    public String content(Level level) {
        StringBuilder content = new StringBuilder(String.join("\n", level.rows()));
        for (String key : MapReader.NOTES) {
            Note note = level.note(key).orElse(null);
            if (note != null) {
                content.append('\0').append(key).append(": ").append(note.value());
            }
        }
        return content.toString();
    }

    @Override
    public Optional<String> canonicalForm(Level level) {
        BombMap map = new MapReader(level).map();
        return map == null ? Optional.empty() : Optional.of(new CanonicalMap(map).form());
    }

    /**
     * Whether a level that was read as Sokoban was more likely meant as a bomb map: it has enemies in the symbols of
     * one legend, and either a note of the bomb game or floor as only that game draws it.
     */
    public static boolean looksLikeBombMap(Level level) {
        boolean article = isDrawnWith(level, "#*$B@ ", '$');
        boolean book = isDrawnWith(level, "#.GB@ ", 'G');
        if (!article && !book) {
            return false;
        }
        for (String key : MapReader.NOTES) {
            if (level.note(key).isPresent()) {
                return true;
            }
        }
        // Sokoban boards have blank floor between their walls.
        return book
                || (uses(level, '*')
                        && level.rows().stream().noneMatch(row -> row.strip().contains(" ")));
    }

    private static boolean isDrawnWith(Level level, String legend, char enemy) {
        return uses(level, enemy)
                && level.rows().stream().flatMapToInt(String::chars).allMatch(symbol -> legend.indexOf(symbol) >= 0);
    }

    private static boolean uses(Level level, char symbol) {
        return level.rows().stream().anyMatch(row -> row.indexOf(symbol) >= 0);
    }

    /** The legal first bomb with the most kills, without planning; empty if none kills or the map is not playable. */
    public static Optional<Spot> bestSpot(Level level) {
        BombMap map = new MapReader(level).map();
        return Optional.ofNullable(map == null ? null : HeatMap.atStart(map).bestSpot(new MapState(map)));
    }

    /** Pack formats have no place for a plan, so it becomes a note. */
    @Override
    public Level withSolution(Level level, Solution solution) {
        List<Note> notes = new ArrayList<>(level.notes());
        notes.removeIf(note -> note.key().equalsIgnoreCase(PLAN_NOTE));
        notes.add(new Note(PLAN_NOTE, solution.text(), 0));
        return level.withNotes(notes);
    }

    @Override
    public Optional<Picture> picture(Level level, Outcome outcome) {
        return level.faults().isEmpty() ? Optional.of(draw(level, outcome)) : Optional.empty();
    }

    /** A map that is not playable has only its tiles. */
    private static BombPicture draw(Level level, Outcome outcome) {
        MapReader reader = new MapReader(level);
        BombMap map = reader.map();
        if (map == null) {
            return new BombPicture(reader.tiles(), null, List.of(), List.of(), null, List.of());
        }
        MapState untouched = new MapState(map);
        HeatMap heat = HeatMap.atStart(map);
        List<Spot> kills = new ArrayList<>();
        List<Cell> reachable = new ArrayList<>();
        for (int cell = 0; cell < map.size(); cell++) {
            if (map.tile(cell) == BombPicture.FLOOR && heat.kills(cell) > 0) {
                kills.add(new Spot(map.cell(cell), heat.kills(cell)));
            }
            if (untouched.inRegion(cell)) {
                reachable.add(map.cell(cell));
            }
        }
        return new BombPicture(
                map.rows(),
                map.cell(map.start()),
                kills,
                reachable,
                heat.bestUnreachable(untouched, heat.bestSpot(untouched)),
                outcome.solution() instanceof Solution.Plan plan
                        ? PlanReplay.of(map, plan.bombs()).orElse(List.of())
                        : List.of());
    }
}
