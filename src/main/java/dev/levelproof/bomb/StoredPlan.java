package dev.levelproof.bomb;

import dev.levelproof.bomb.map.BombMap;
import dev.levelproof.bomb.map.CanonicalMap;
import dev.levelproof.bomb.map.MapReader;
import dev.levelproof.bomb.map.MapState;
import dev.levelproof.bomb.map.PlanReplay;
import dev.levelproof.bomb.plan.PlanSearch;
import dev.levelproof.bomb.plan.RoutePlanner;
import dev.levelproof.bomb.util.IntList;
import dev.levelproof.level.Cell;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Solution;
import dev.levelproof.level.engine.GameEngine;
import dev.levelproof.level.rule.SharedRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The note {@code Plan: (1,2) (3,4)}: the cells of the bombs in order. An arena has such a list, or {@code none}, for
 * each start in reading order, with {@code |} between them.
 */
final class StoredPlan {
    static final String KEY = "Plan";

    private static final Pattern CELL = Pattern.compile("(?<!\\d)(-?\\d{1,9})\\s*+,\\s*+(-?\\d{1,9})(?!\\d)");
    private static final Pattern PUNCTUATION = Pattern.compile("[\\s()\\[\\],;.>-]*+");
    private static final Pattern NO_BOMBS = Pattern.compile("\\s*+none\\s*+", Pattern.CASE_INSENSITIVE);

    private final List<String> faults = new ArrayList<>();

    private StoredPlan() {}

    /** A plan that wins and then goes on to fail is stale, but its beginning still proves the map solvable. */
    static GameEngine.StoredReplay replay(Level level) {
        Note note = level.note(KEY).filter(found -> isPlan(found.value())).orElse(null);
        BombMap map = note == null ? null : new MapReader(level).map();
        if (note == null || map == null) {
            return new GameEngine.StoredReplay(List.of(), List.of());
        }
        StoredPlan stored = new StoredPlan();
        List<Solution> working = stored.play(map.fromEachStart(), lists(note.value()));
        return new GameEngine.StoredReplay(
                working,
                stored.faults.stream()
                        .map(fault -> SharedRules.STALE_SOLUTION.findingAtLine(note.line(), "the stored plan " + fault))
                        .toList());
    }

    /** A note in plain words, such as "Plan: go left first", is an ordinary note. */
    private static boolean isPlan(String text) {
        return CELL.matcher(text).find() || lists(text).stream().allMatch(NO_BOMBS.asMatchPredicate());
    }

    private static List<String> lists(String text) {
        return List.of(text.split("\\|", -1));
    }

    private List<Solution> play(List<BombMap> starts, List<String> lists) {
        if (!lists.stream().allMatch(StoredPlan::isReadable)) {
            faults.add("cannot be read; write the row and column of each bomb, as in 'Plan: (1,2) (3,4)'");
            return List.of();
        }
        if (lists.size() != starts.size()) {
            faults.add("is for " + lists.size() + (lists.size() == 1 ? " start" : " starts") + ", but the map has "
                    + starts.size() + "; write one list of bombs for each start, with | between them");
            return List.of();
        }
        List<Solution.Route> routes = new ArrayList<>();
        for (int i = 0; i < starts.size(); i++) {
            play(starts.get(i), cells(lists.get(i))).ifPresent(routes::add);
        }
        if (routes.size() < starts.size()) {
            return List.of();
        }
        int lowerBound = 0;
        for (BombMap start : starts) {
            lowerBound = Math.max(lowerBound, new PlanSearch(new CanonicalMap(start)).lowerBound());
        }
        return List.of(new Solution.Plan(lowerBound, routes));
    }

    private static boolean isReadable(String list) {
        return NO_BOMBS.matcher(list).matches()
                || PUNCTUATION.matcher(CELL.matcher(list).replaceAll("")).matches();
    }

    private static List<Cell> cells(String list) {
        return CELL.matcher(list)
                .results()
                .map(cell -> new Cell(Integer.parseInt(cell.group(1)), Integer.parseInt(cell.group(2))))
                .toList();
    }

    /** The route of the bombs that count towards a win, if there is one within the limit. */
    private Optional<Solution.Route> play(BombMap map, List<Cell> bombs) {
        MapState state = new MapState(map);
        IntList useful = new IntList();
        String fault = null;
        for (int i = 0; i < bombs.size() && fault == null; i++) {
            Cell cell = bombs.get(i);
            String why = i == map.terms().bombs() ? "is one more than the map allows" : whyIllegal(map, state, cell);
            if (why != null) {
                fault = "bomb " + (i + 1) + " at " + cell + " " + why;
            } else {
                int bomb = map.index(cell.row(), cell.col());
                if (!state.isWon() && !state.hitBy(bomb).isEmpty()) {
                    useful.add(bomb);
                }
                state.detonate(bomb);
            }
        }
        if (!state.isWon()) {
            faults.add("fails: " + LossReasons.from(map) + (fault == null ? lacking(map, state) : fault));
            return Optional.empty();
        }
        if (fault != null) {
            faults.add("wins but goes on: " + LossReasons.from(map) + fault);
        }
        Solution.Route route = RoutePlanner.of(map, useful.toArray());
        PlanReplay.confirm(map, route);
        return Optional.of(route);
    }

    private static @Nullable String whyIllegal(BombMap map, MapState state, Cell cell) {
        if (!map.contains(cell)) {
            return "is outside the map";
        }
        int bomb = map.index(cell.row(), cell.col());
        String obstacle = BombMap.obstacleName((char) state.tile(bomb));
        if (obstacle != null) {
            return "is on " + obstacle;
        }
        if (!state.inRegion(bomb)) {
            return "cannot be reached";
        }
        return state.isLegal(bomb) ? null : "leaves nowhere to retreat";
    }

    private static String lacking(BombMap map, MapState state) {
        String lack;
        if (state.needsKills()) {
            lack = "it has made " + state.kills() + " of the " + map.terms().kills() + " kills needed";
        } else if (state.needsExit()) {
            lack = "no exit can be reached";
        } else {
            lack = LossReasons.name(LossReasons.rivalsLacking(map, state), "start", "starts") + " cannot be reached";
        }
        return "after its last bomb " + lack;
    }
}
