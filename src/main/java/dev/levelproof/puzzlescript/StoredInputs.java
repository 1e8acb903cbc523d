package dev.levelproof.puzzlescript;

import dev.levelproof.level.EarlierVersion;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Solution;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.level.Unit;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.budget.Meter;
import dev.levelproof.level.engine.GameEngine;
import dev.levelproof.level.rule.SharedRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The solutions that a file stores with a level. */
final class StoredInputs {
    private static final Pattern MOVES = Pattern.compile("(?i)[udlrx]*+");

    /** What each solution gets whatever is left of the level's budget, so that no clock decides on a quick one. */
    private static final Budget QUICK_REPLAY = Budget.ofEffort(Budget.effortIn(0.1));

    private StoredInputs() {}

    /** The stored solutions and the earlier version's, whether or not they work. */
    static List<String> guides(Level level) {
        Stream<String> earlier = Stream.ofNullable(level.earlier()).map(EarlierVersion::solution);
        return Stream.concat(level.solutions().stream().map(StoredSolution::moves), earlier)
                .filter(MOVES.asMatchPredicate())
                .map(moves -> moves.toLowerCase(Locale.ROOT))
                .distinct()
                .toList();
    }

    /**
     * Moves that win and then go on are stale, but their beginning still proves the level solvable.
     *
     * @param meter is shared by the replays that are not quick
     */
    static GameEngine.StoredReplay replay(Level level, ScriptedLevel scripted, Meter meter) {
        List<Solution> working = new ArrayList<>();
        List<Finding> findings = new ArrayList<>();
        boolean complete = true;
        for (StoredSolution stored : level.solutions()) {
            String fault = "cannot be read; write its moves as u, d, l, r, and x for the action key";
            if (MOVES.matcher(stored.moves()).matches()) {
                String moves = stored.moves().toLowerCase(Locale.ROOT);
                Playback playback = play(moves, scripted, meter);
                complete &= playback.ending() != Playback.Ending.BUDGET_SPENT;
                fault = faultOf(moves, playback, working);
            }
            if (fault != null) {
                findings.add(SharedRules.STALE_SOLUTION.findingAtLine(stored.line(), "the stored solution " + fault));
            }
        }
        return new GameEngine.StoredReplay(working, findings, complete);
    }

    private static Playback play(String moves, ScriptedLevel level, Meter meter) {
        Playback quick = level.game().replay(level.scene(), moves, new Meter(QUICK_REPLAY));
        if (quick.ending() != Playback.Ending.BUDGET_SPENT) {
            return quick;
        }
        Playback longer = level.game().replay(level.scene(), moves, meter);
        return longer.frames().size() < quick.frames().size() ? quick : longer;
    }

    /** Adds the moves up to a win to those that work, and tells what is wrong, if anything. */
    private static @Nullable String faultOf(String moves, Playback playback, List<Solution> working) {
        int played = playback.frames().size() - 1;
        if (playback.ending() == Playback.Ending.WON) {
            working.add(new Solution.Inputs(moves.substring(0, played), 0));
        }
        return switch (playback.ending()) {
            case WON -> played == moves.length() ? null : "wins at step " + played + " but goes on";
            case UNFINISHED -> "fails: the level is not won after its " + Unit.MOVES.count(played);
            case ENDLESS ->
                "fails: the again turns " + (played < 0 ? "at the start" : "of step " + (played + 1)) + " never end";
            case BUDGET_SPENT ->
                "is not confirmed: its replay was given up at step " + (played + 1) + "; allow more time";
        };
    }
}
