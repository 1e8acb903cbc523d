package dev.levelproof.puzzlescript.search;

import dev.levelproof.puzzlescript.analysis.LevelScope;
import dev.levelproof.puzzlescript.analysis.TravelMap;
import dev.levelproof.puzzlescript.fast.FastBoard;
import dev.levelproof.puzzlescript.fast.FastProgram;
import dev.levelproof.puzzlescript.fast.IntStack;
import dev.levelproof.puzzlescript.model.ObjectSet;
import dev.levelproof.puzzlescript.model.RuleBook;
import dev.levelproof.puzzlescript.model.RuleCommand;
import dev.levelproof.puzzlescript.model.Scene;
import dev.levelproof.puzzlescript.model.Selector;
import dev.levelproof.puzzlescript.model.WinCondition;
import dev.levelproof.puzzlescript.model.WorkClock;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Guesses how far a board is from a win: by the cells that break a win condition, and by the steps to mend them. */
final class WinEstimate {
    /** The steps that are counted for what seems unable to arrive at all. */
    private static final int FAR = 60;

    /** The steps that are counted for a cell that needs work, where no distance is known. */
    private static final int SOME_WAY = 4;

    /** Conditions beyond this many are left out of the guess. */
    private static final int MOST_GOALS = 12;

    /** Beyond this many pairs of cells, distances are not looked at. */
    private static final int MOST_PAIRS = 1_500;

    /** A win condition over planes, with the map of whichever side travels to the other. */
    private record Goal(
            WinCondition.Quantifier quantifier,
            FastProgram.Region subject,
            FastProgram.@Nullable Region on,
            TravelMap map,
            boolean subjectTravels) {}

    private final int words;
    private final WorkClock clock;
    private final Goal[] goals;
    private final FastProgram.Region player;
    private final TravelMap playerMap;
    private final IntStack subjects = new IntStack();
    private final IntStack partners = new IntStack();
    private final IntStack players = new IntStack();
    private final int[] nearestSubject = new int[MOST_PAIRS];
    private int unmet;
    private int steps;
    private int approach;

    WinEstimate(FastProgram program, LevelScope scope, Scene level, WorkClock clock) {
        ObjectSet playerObjects = program.game().cast().player().objects();
        this.words = program.layout().words();
        this.clock = clock;
        this.player = program.region(program.game().cast().player());
        Map<ObjectSet, TravelMap> maps = new HashMap<>();
        Function<ObjectSet, TravelMap> mapOf =
                objects -> maps.computeIfAbsent(objects, unused -> new TravelMap(scope, level, objects, clock));
        this.playerMap = mapOf.apply(playerObjects);
        this.goals = aims(program.game()).stream()
                .map(aim -> {
                    Selector on = aim.on();
                    boolean subjectTravels =
                            on == null || aim.subject().objects().intersects(scope.arriving());
                    return new Goal(
                            aim.quantifier(),
                            program.region(aim.subject()),
                            on == null ? null : program.region(on),
                            mapOf.apply(
                                    on == null || subjectTravels ? aim.subject().objects() : on.objects()),
                            subjectTravels);
                })
                .toArray(Goal[]::new);
    }

    /** What to aim for: the first win conditions, or else that the first two things in a rule with {@code win} meet. */
    static List<WinCondition> aims(RuleBook game) {
        if (!game.winConditions().isEmpty()) {
            return game.winConditions().stream().limit(MOST_GOALS).toList();
        }
        return game.rules()
                .filter(rule -> rule.commands().contains(RuleCommand.WIN))
                .map(rule -> rule.cells().stream()
                        .flatMap(cell -> cell.required().stream())
                        .map(occupant -> new Selector(occupant.anyOf(), false))
                        .toList())
                .filter(things -> things.size() > 1)
                .map(things -> new WinCondition(0, WinCondition.Quantifier.SOME, things.get(0), things.get(1), ""))
                .limit(1)
                .toList();
    }

    /** Works out the three figures for a board. */
    void measure(FastBoard board) {
        unmet = 0;
        steps = 0;
        approach = FAR;
        list(board, player, null, 0, players);
        for (Goal goal : goals) {
            switch (goal.quantifier()) {
                case ALL -> measureAll(goal, board);
                case SOME -> measureSome(goal, board);
                case NO -> measureNo(goal, board);
            }
        }
        steps += players.size() == 0 ? FAR : 0;
        clock.tick((20L + 6L * words) * (1 + goals.length));
    }

    /** How many cells break a condition, with one for each {@code some} that does not hold. */
    int unmet() {
        return unmet;
    }

    /** About how many steps objects must still make. */
    int steps() {
        return steps;
    }

    /** How far the player is from the nearest thing that needs work. */
    int approach() {
        return approach;
    }

    private void measureAll(Goal goal, FastBoard board) {
        FastProgram.Region on = goal.on();
        if (on == null) {
            return;
        }
        list(board, goal.subject(), on, -1L, subjects);
        list(board, on, goal.subject(), -1L, partners);
        unmet += subjects.size();
        if (subjects.size() == 0 || partners.size() == 0 || subjects.size() * partners.size() > MOST_PAIRS) {
            steps += subjects.size() * 2 * SOME_WAY;
            approach(subjects);
            return;
        }
        Arrays.fill(nearestSubject, 0, partners.size(), FAR);
        int sum = 0;
        for (int subject = 0; subject < subjects.size(); subject++) {
            int nearest = FAR;
            for (int partner = 0; partner < partners.size(); partner++) {
                int distance = distance(goal, subjects.get(subject), partners.get(partner));
                nearest = Math.min(nearest, distance);
                nearestSubject[partner] = Math.min(nearestSubject[partner], distance);
            }
            sum += nearest;
        }
        // If no partner can be spared, each must find a subject too.
        if (partners.size() <= subjects.size()) {
            for (int partner = 0; partner < partners.size(); partner++) {
                sum += nearestSubject[partner];
            }
            sum = (sum + 1) / 2 + (subjects.size() - partners.size()) * SOME_WAY;
        }
        steps += sum;
        clock.tick(4L * subjects.size() * partners.size());
        approach(goal.subjectTravels() ? subjects : partners);
    }

    private void measureSome(Goal goal, FastBoard board) {
        FastProgram.Region on = goal.on();
        list(board, goal.subject(), null, 0, subjects);
        int nearest = subjects.size() > 0 && on == null ? 0 : FAR;
        if (on != null) {
            list(board, on, null, 0, partners);
            int pairs = Math.min(MOST_PAIRS, subjects.size() * partners.size());
            for (int pair = 0; pair < pairs; pair++) {
                nearest = Math.min(
                        nearest,
                        distance(goal, subjects.get(pair / partners.size()), partners.get(pair % partners.size())));
            }
            clock.tick(6L * pairs);
        }
        if (nearest > 0) {
            unmet++;
            steps += nearest;
            approach(goal.subjectTravels() ? subjects : partners);
        }
    }

    private void measureNo(Goal goal, FastBoard board) {
        list(board, goal.subject(), goal.on(), 0, subjects);
        unmet += subjects.size();
        steps += SOME_WAY * subjects.size();
        approach(subjects);
    }

    private static int distance(Goal goal, int subject, int partner) {
        return goal.subjectTravels()
                ? goal.map().distance(subject, partner)
                : goal.map().distance(partner, subject);
    }

    private void approach(IntStack cells) {
        for (int at = 0; at < cells.size() && players.size() > 0; at++) {
            approach = Math.min(approach, playerMap.distance(players.get(0), cells.get(at)));
        }
        clock.tick(5L * cells.size());
    }

    /** Lists the cells of a region that are in another one too, or with {@code invert} all ones, that are not. */
    private void list(
            FastBoard board,
            FastProgram.Region region,
            FastProgram.@Nullable Region other,
            long invert,
            IntStack into) {
        into.clear();
        for (int word = 0; word < words; word++) {
            long cells = board.word(region, word) & (other == null ? -1L : board.word(other, word) ^ invert);
            for (; cells != 0; cells &= cells - 1) {
                into.add((word << 6) + Long.numberOfTrailingZeros(cells));
            }
        }
    }
}
