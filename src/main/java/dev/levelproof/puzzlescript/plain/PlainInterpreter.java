package dev.levelproof.puzzlescript.plain;

import dev.levelproof.puzzlescript.model.MoveResult;
import dev.levelproof.puzzlescript.model.Movement;
import dev.levelproof.puzzlescript.model.PlayOption;
import dev.levelproof.puzzlescript.model.RuleBook;
import dev.levelproof.puzzlescript.model.RuleCommand;
import dev.levelproof.puzzlescript.model.Scene;
import dev.levelproof.puzzlescript.model.Selector;
import dev.levelproof.puzzlescript.model.WinCondition;
import dev.levelproof.puzzlescript.model.WorkClock;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Plays one level, move by move. Any call may throw {@link WorkClock.Expired}, after which it is of no more use. */
public final class PlainInterpreter {

    /** All that the future depends on: the board, and the board that {@code restart} goes back to. */
    record Situation(PlainBoard.Copy board, PlainBoard.Copy saved) {}

    private enum TurnEnd {
        REST,
        AGAIN,
        WIN
    }

    private final RuleBook game;
    private final PlainBoard board;
    private final WorkClock clock;
    private final boolean canRestart;
    private final SortedSet<Integer> effectiveLines = new TreeSet<>();
    private PlainBoard.Copy saved;

    /** Sets the level up. Call {@link #start} next. */
    public PlainInterpreter(RuleBook game, Scene level, WorkClock clock) {
        this.game = game;
        this.board = new PlainBoard(game.cast(), level);
        this.clock = clock;
        this.canRestart = game.uses(RuleCommand.RESTART);
        this.saved = board.copy();
    }

    /** Plays what happens before the first input. The start pass itself cannot win, but its again turns can. */
    public MoveResult start() {
        return finishMove(startPass());
    }

    /** Plays an input, and the again turns that follow it. */
    public MoveResult move(Movement input) {
        effectiveLines.clear();
        return game.inputs().contains(input) ? finishMove(turn(input, false)) : MoveResult.RESTING;
    }

    public Scene scene() {
        clock.tick(150L * board.cells());
        return board.scene();
    }

    /** The lines of the rules that changed something or gave {@code win} in the last move, but for cancelled turns. */
    public List<Integer> effectiveLines() {
        return List.copyOf(effectiveLines);
    }

    Situation situation() {
        return new Situation(board.copy(), saved);
    }

    void restore(Situation situation) {
        board.restore(situation.board());
        saved = situation.saved();
    }

    /** Brent's method finds a cycle while keeping only one earlier situation. */
    private MoveResult finishMove(TurnEnd first) {
        TurnEnd end = first;
        Situation landmark = null;
        for (long turns = 1; end == TurnEnd.AGAIN; turns++) {
            Situation now = situation();
            if (now.equals(landmark)) {
                return MoveResult.ENDLESS;
            }
            landmark = Long.bitCount(turns) == 1 ? now : landmark;
            end = turn(Movement.STATIONARY, false);
        }
        return end == TurnEnd.WIN ? MoveResult.WON : MoveResult.RESTING;
    }

    private TurnEnd startPass() {
        return game.has(PlayOption.RUN_RULES_ON_LEVEL_START) ? turn(Movement.STATIONARY, true) : TurnEnd.REST;
    }

    private TurnEnd turn(Movement input, boolean startPass) {
        clock.tick(500 + (20L + 2L * board.layers()) * board.cells());
        PlainBoard.Copy before = board.copy();
        List<Integer> players = input == Movement.STATIONARY
                ? List.of()
                : cellsWith(game.cast().player()).boxed().toList();
        PlainTurn turn = playUntilRigidGroupsMove(before, players, input);
        Set<RuleCommand> commands = turn.commands();
        if (commands.contains(RuleCommand.CANCEL) || lacksRequiredMovement(players)) {
            board.restore(before);
            return TurnEnd.REST;
        }
        effectiveLines.addAll(turn.effectiveLines());
        if (commands.contains(RuleCommand.RESTART) && !startPass) {
            board.restore(saved);
            TurnEnd end = startPass();
            return conditionsHold() ? TurnEnd.WIN : end;
        }
        boolean changed = !board.copy().equals(before);
        // An again turn that changes nothing is no turn, so it cannot win by conditions that the start pass met.
        boolean counts = changed || input != Movement.STATIONARY;
        if (!startPass && (commands.contains(RuleCommand.WIN) || (counts && conditionsHold()))) {
            return TurnEnd.WIN;
        }
        if (commands.contains(RuleCommand.CHECKPOINT) && canRestart) {
            saved = board.copy();
        }
        return commands.contains(RuleCommand.AGAIN) && changed ? TurnEnd.AGAIN : TurnEnd.REST;
    }

    private PlainTurn playUntilRigidGroupsMove(PlainBoard.Copy before, List<Integer> players, Movement input) {
        Set<Integer> barred = new HashSet<>();
        while (true) {
            PlainTurn turn = new PlainTurn(game, board, clock, barred);
            OptionalInt stuck = turn.play(players, input);
            if (stuck.isEmpty()) {
                return turn;
            }
            board.restore(before);
            barred.add(stuck.getAsInt());
        }
    }

    private boolean lacksRequiredMovement(List<Integer> players) {
        return game.has(PlayOption.REQUIRE_PLAYER_MOVEMENT)
                && !players.isEmpty()
                && players.stream()
                        .allMatch(cell ->
                                board.holdsAny(cell, game.cast().player().objects()));
    }

    private boolean conditionsHold() {
        return !game.winConditions().isEmpty() && game.winConditions().stream().allMatch(this::holds);
    }

    private boolean holds(WinCondition condition) {
        clock.tick(15L * board.cells());
        Selector on = condition.on();
        IntPredicate isOn = cell -> on == null || board.matches(cell, on);
        IntStream subjects = cellsWith(condition.subject());
        return switch (condition.quantifier()) {
            case ALL -> subjects.allMatch(isOn);
            case SOME -> subjects.anyMatch(isOn);
            case NO -> subjects.noneMatch(isOn);
        };
    }

    private IntStream cellsWith(Selector selector) {
        return IntStream.range(0, board.cells()).filter(cell -> board.matches(cell, selector));
    }
}
