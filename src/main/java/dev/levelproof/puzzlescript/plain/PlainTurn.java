package dev.levelproof.puzzlescript.plain;

import dev.levelproof.puzzlescript.model.Bracket;
import dev.levelproof.puzzlescript.model.CellRule;
import dev.levelproof.puzzlescript.model.Movement;
import dev.levelproof.puzzlescript.model.Rewrite;
import dev.levelproof.puzzlescript.model.RuleBlock;
import dev.levelproof.puzzlescript.model.RuleBook;
import dev.levelproof.puzzlescript.model.RuleCommand;
import dev.levelproof.puzzlescript.model.ScriptLimits;
import dev.levelproof.puzzlescript.model.WorkClock;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;

/** One attempt at a turn: the player is given the input, the rules run, objects move, and the late rules run. */
final class PlainTurn {
    private final RuleBook game;
    private final PlainBoard board;
    private final PlainMatcher matcher;
    private final WorkClock clock;
    private final Set<Integer> barred;
    private final Set<RuleCommand> commands = EnumSet.noneOf(RuleCommand.class);
    private final Set<Integer> effectiveLines = new HashSet<>();

    /** For each layer of each cell that a rigid rule has set moving, the first group that did. */
    private final Map<Integer, Integer> rigidGroups = new TreeMap<>();

    /** Groups are known by the line of their first rule. Those that are barred are passed over. */
    PlainTurn(RuleBook game, PlainBoard board, WorkClock clock, Set<Integer> barred) {
        this.game = game;
        this.board = board;
        this.matcher = new PlainMatcher(board, clock);
        this.clock = clock;
        this.barred = barred;
    }

    /** Plays the turn. If a rigid group cannot move what it meant to, the turn stops there and gives that group. */
    OptionalInt play(List<Integer> players, Movement input) {
        for (int cell : players) {
            game.cast().player().objects().stream()
                    .filter(object -> board.holds(cell, object))
                    .forEach(object -> board.setMovement(cell, game.cast().layerOf(object), input));
        }
        runBlocks(game.early());
        moveObjects();
        OptionalInt stuck = rigidGroups.entrySet().stream()
                .filter(mark -> board.movement(mark.getKey() / board.layers(), mark.getKey() % board.layers())
                        .isDirection())
                .mapToInt(Map.Entry::getValue)
                .findFirst();
        board.stopEverything();
        if (stuck.isEmpty()) {
            runBlocks(game.late());
        }
        return stuck;
    }

    Set<RuleCommand> commands() {
        return commands;
    }

    /** The lines of the rules that changed an object or a movement, or gave {@code win}. */
    Set<Integer> effectiveLines() {
        return effectiveLines;
    }

    private void runBlocks(List<RuleBlock> blocks) {
        int repeats = 0;
        for (RuleBlock block : blocks) {
            while (runGroups(block) && block.loop()) {
                if (repeats++ == RuleBlock.LOOP_REPEATS) {
                    return;
                }
            }
        }
    }

    private boolean runGroups(RuleBlock block) {
        boolean changed = false;
        for (List<Rewrite> group : block.groups()) {
            changed |= run(group);
        }
        return changed;
    }

    private boolean run(List<Rewrite> group) {
        int name = group.get(0).line();
        if (barred.contains(name)) {
            return false;
        }
        for (int pass = 0; pass < RuleBlock.GROUP_PASSES; pass++) {
            boolean changed = false;
            for (Rewrite rule : group) {
                changed |= apply(rule, name);
            }
            if (!changed) {
                return pass > 0;
            }
        }
        return true;
    }

    /** Finds all matches first, and then applies each combination of them that still holds when its turn comes. */
    private boolean apply(Rewrite rule, int group) {
        if (!matcher.mayMatch(rule)) {
            return false;
        }
        List<List<int[]>> matches = new ArrayList<>();
        int found = 0;
        for (Bracket bracket : rule.brackets()) {
            List<int[]> own = matcher.findAll(bracket, rule.direction());
            found += own.size();
            if (own.isEmpty()) {
                return false;
            } else if (found > ScriptLimits.MATCHES) {
                throw clock.outOfMemory();
            }
            matches.add(own);
        }
        commands.addAll(rule.commands());
        boolean changed = false;
        int[] picked = new int[matches.size()];
        do {
            changed |= applyAt(rule, group, bracket -> matches.get(bracket).get(picked[bracket]));
        } while (advance(picked, matches));
        if (changed || rule.commands().contains(RuleCommand.WIN)) {
            effectiveLines.add(rule.line());
        }
        return changed;
    }

    /** The first bracket varies fastest. */
    private static boolean advance(int[] picked, List<List<int[]>> matches) {
        for (int bracket = 0; bracket < picked.length; bracket++) {
            picked[bracket] = (picked[bracket] + 1) % matches.get(bracket).size();
            if (picked[bracket] > 0) {
                return true;
            }
        }
        return false;
    }

    private boolean applyAt(Rewrite rule, int group, IntFunction<int[]> matchOf) {
        List<Bracket> brackets = rule.brackets();
        for (int bracket = 0; bracket < brackets.size(); bracket++) {
            if (!matcher.stillMatches(brackets.get(bracket), rule.direction(), matchOf.apply(bracket))) {
                return false;
            }
        }
        boolean changed = false;
        for (int bracket = 0; bracket < brackets.size(); bracket++) {
            List<List<CellRule>> runs = brackets.get(bracket).runs();
            for (int run = 0; run < runs.size(); run++) {
                for (int at = 0; at < runs.get(run).size(); at++) {
                    int cell = board.shape().step(matchOf.apply(bracket)[run], rule.direction(), at);
                    changed |= replace(runs.get(run).get(at), cell);
                    changed |= markRigid(runs.get(run).get(at), cell, group);
                }
            }
        }
        return changed;
    }

    private boolean replace(CellRule rule, int cell) {
        clock.tick(30 + 3L * board.layers());
        boolean changed = false;
        for (int layer = 0; layer < board.layers(); layer++) {
            if (rule.removed().contains(board.occupant(cell, layer))) {
                changed |= board.put(cell, layer, PlainBoard.NOTHING);
            }
        }
        for (int object = rule.created().first();
                object >= 0;
                object = rule.created().after(object)) {
            changed |= board.put(cell, game.cast().layerOf(object), object);
        }
        for (CellRule.LayerMovement given : rule.newMovements()) {
            changed |= board.setMovement(cell, given.layer(), given.movement());
        }
        return changed;
    }

    private boolean markRigid(CellRule rule, int cell, int group) {
        if (rule.rigidLayers().isEmpty()) {
            return false;
        }
        List<Integer> places = rule.rigidLayers().stream()
                .map(layer -> cell * board.layers() + layer)
                .toList();
        if (places.stream().anyMatch(rigidGroups::containsKey)) {
            return false;
        }
        places.forEach(place -> rigidGroups.put(place, group));
        return true;
    }

    /** Sweeps the board until nothing more can move. So the first mover wins a cell, trains move, and swaps do not. */
    private void moveObjects() {
        boolean moved = true;
        while (moved) {
            moved = false;
            clock.tick(2L * board.cells() * board.layers());
            for (int cell = 0; cell < board.cells(); cell++) {
                for (int layer = 0; layer < board.layers(); layer++) {
                    moved |= board.movement(cell, layer).isDirection() && tryMove(cell, layer);
                }
            }
        }
    }

    private boolean tryMove(int cell, int layer) {
        int target = board.shape().step(cell, board.movement(cell, layer), 1);
        if (target < 0 || board.occupant(target, layer) != PlainBoard.NOTHING) {
            return false;
        }
        board.put(target, layer, board.occupant(cell, layer));
        board.put(cell, layer, PlainBoard.NOTHING);
        board.setMovement(cell, layer, Movement.STATIONARY);
        return true;
    }
}
