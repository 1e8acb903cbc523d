package dev.levelproof.puzzlescript.fast;

import dev.levelproof.puzzlescript.analysis.GameSlice;
import dev.levelproof.puzzlescript.model.MoveResult;
import dev.levelproof.puzzlescript.model.Movement;
import dev.levelproof.puzzlescript.model.PlayOption;
import dev.levelproof.puzzlescript.model.RuleCommand;
import dev.levelproof.puzzlescript.model.WinCondition;
import dev.levelproof.puzzlescript.model.WorkClock;

/**
 * Plays moves on a {@link FastBoard}, and takes them back. Any call may throw {@link WorkClock.Expired} or
 * {@link DecorationMatters}, after which it is of no more use.
 */
public final class FastInterpreter {
    private static final int TICKS_PER_TURN = 55;
    private static final int AGAIN = RuleCommand.AGAIN.bit();
    private static final int CANCEL = RuleCommand.CANCEL.bit();
    private static final int CHECKPOINT = RuleCommand.CHECKPOINT.bit();
    private static final int RESTART = RuleCommand.RESTART.bit();
    private static final int WIN = RuleCommand.WIN.bit();

    /** Chains of again turns are checked for a cycle from this length on. It is a power of two. */
    private static final int LONG_CHAIN = 8;

    /** What a {@link GameSlice} left out decides how a move ends, so the whole game must be played. */
    public static final class DecorationMatters extends RuntimeException {
        private static final long serialVersionUID = 1;

        public DecorationMatters() {
            super(null, null, false, false);
        }
    }

    private enum TurnEnd {
        REST,
        AGAIN,
        /** Another turn follows if the decoration has changed, which is not known. */
        PERHAPS_AGAIN,
        WIN
    }

    private final FastProgram program;
    private final SlotLayout layout;
    private final FastBoard board;
    private final FastMovements movements;
    private final FastRuleRunner runner;
    private final Journal turn;
    private final Journal move;
    private final char[] drawn;
    private final boolean requiresMovement;
    private final IntStack players = new IntStack();

    /** The values that the places in {@link #move} had at an earlier turn of a long chain. */
    private final IntStack landmark = new IntStack();

    private boolean watchedEffect;

    /** Sets the level up. Call {@link #start} next. */
    public FastInterpreter(FastProgram program, WorkClock clock) {
        this.program = program;
        this.layout = program.layout;
        this.board = new FastBoard(program);
        this.turn = new Journal(layout.places());
        this.move = new Journal(layout.places());
        this.movements = new FastMovements(board, layout, turn, clock);
        this.runner = new FastRuleRunner(program, board, movements, turn, clock);
        this.drawn = board.values();
        this.requiresMovement = program.game().has(PlayOption.REQUIRE_PLAYER_MOVEMENT);
    }

    public FastBoard board() {
        return board;
    }

    /** Plays what happens before the first input, and keeps it. */
    public MoveResult start() {
        MoveResult result = finishMove(startPass());
        keep();
        return result;
    }

    /** Plays one of the game's inputs and the again turns that follow. Call {@link #undo} or {@link #keep} next. */
    public MoveResult move(Movement input) {
        watchedEffect = false;
        return finishMove(turn(input, false));
    }

    /** The places that the last move wrote. Some may have their old values again. */
    public Journal changes() {
        return move;
    }

    /** Whether a watched rule changed something or gave {@code win} in the last move, but for cancelled turns. */
    public boolean hadWatchedEffect() {
        return watchedEffect;
    }

    public void undo() {
        board.rollBack(move);
    }

    public void keep() {
        move.clear();
    }

    private MoveResult finishMove(TurnEnd first) {
        TurnEnd end = first == TurnEnd.PERHAPS_AGAIN ? requireIdleTurn() : first;
        for (long turns = 1; end == TurnEnd.AGAIN; turns++) {
            if (turns >= LONG_CHAIN && closesCycle(turns)) {
                return MoveResult.ENDLESS;
            }
            end = turn(Movement.STATIONARY, false);
            // If that turn changed only decoration, so would the next: PERHAPS_AGAIN is as good as REST here.
        }
        return end == TurnEnd.WIN ? MoveResult.WON : MoveResult.RESTING;
    }

    /** It does not matter whether another turn follows if that turn would do nothing. */
    private TurnEnd requireIdleTurn() {

        playRules(Movement.STATIONARY);
        boolean idle = (runner.commands & CANCEL) != 0
                || ((runner.commands & (WIN | RESTART | CHECKPOINT)) == 0
                        && !board.differsFrom(turn)
                        && !conditionsHold());
        if (!idle) {
            throw new DecorationMatters();
        }
        board.rollBack(turn);

        return TurnEnd.REST;
    }

    /** Brent's method, on whole boards: a place that the move has not written cannot differ. */
    private boolean closesCycle(long turns) {
        board.ticks += 2L * move.size();
        boolean same = turns > LONG_CHAIN;
        for (int entry = 0; same && entry < move.size(); entry++) {
            same = board.value(move.place(entry))
                    == (entry < landmark.size() ? landmark.get(entry) : move.oldValue(entry));
        }
        if (Long.bitCount(turns) == 1) {
            landmark.clear();
            for (int entry = 0; entry < move.size(); entry++) {
                landmark.add(board.value(move.place(entry)));
            }
        }
        return same;
    }

    private TurnEnd startPass() {
        return program.game().has(PlayOption.RUN_RULES_ON_LEVEL_START) ? turn(Movement.STATIONARY, true) : TurnEnd.REST;
    }

    private TurnEnd turn(Movement input, boolean startPass) {
        playRules(input);
        int commands = runner.commands;
        if ((commands & CANCEL) != 0 || (requiresMovement && noPlayerLeftItsCell())) {
            board.rollBack(turn);
            return TurnEnd.REST;
        }
        watchedEffect |= runner.watchedEffect;
        boolean changed = board.differsFrom(turn);
        for (int entry = 0; entry < turn.size(); entry++) {
            move.record(turn.place(entry), turn.oldValue(entry));
        }
        turn.clear();
        if ((commands & RESTART) != 0 && !startPass) {
            return restart();
        }
        if (!startPass && ((commands & WIN) != 0 || (conditionsHold() && counts(input, changed)))) {
            return TurnEnd.WIN;
        }
        if ((commands & CHECKPOINT) != 0 && program.saves) {
            forEachObjectPlace((place, saved) -> set(saved, board.value(place) + layout.savedOffset()));
        }
        if ((commands & AGAIN) == 0) {
            return TurnEnd.REST;
        }
        return changed ? TurnEnd.AGAIN : program.slice.whole() ? TurnEnd.REST : TurnEnd.PERHAPS_AGAIN;
    }

    /** An again turn that changes nothing is no turn, so it cannot win by conditions that the start pass met. */
    private boolean counts(Movement input, boolean changed) {
        boolean counts = changed || input != Movement.STATIONARY;
        if (!counts && !program.slice.whole()) {
            throw new DecorationMatters();
        }
        return counts;
    }

    private void playRules(Movement input) {
        findPlayers(input);
        int stuck;
        do {
            board.ticks += TICKS_PER_TURN;
            runner.commands = 0;
            runner.watchedEffect = false;
            startPlayers(input);
            runner.run(program.early);
            stuck = movements.resolve();
            if (stuck != FastMovements.NONE_STUCK) {
                board.rollBack(turn);
                runner.barred.set(stuck);
            }
        } while (stuck != FastMovements.NONE_STUCK);
        runner.barred.clear();
        runner.run(program.late);
        runner.chargeBoard();
    }

    private void findPlayers(Movement input) {
        players.clear();
        for (int word = input == Movement.STATIONARY ? layout.words() : 0; word < layout.words(); word++) {
            for (long cells = board.word(program.player, word); cells != 0; cells &= cells - 1) {
                players.add((word << 6) + Long.numberOfTrailingZeros(cells));
            }
        }
    }

    private void startPlayers(Movement input) {
        for (int at = 0; at < players.size(); at++) {
            for (int part = 0; part < program.playerSlots.length; part++) {
                int slot = program.playerSlots[part];
                if (holdsPlayerPart(players.get(at), part)) {
                    movements.give(
                            layout.place(layout.movementSlot(slot), players.get(at)), layout.valueOf(slot, input));
                }
            }
        }
    }

    private boolean holdsPlayerPart(int cell, int part) {
        return board.isSet(program.player.starts[part] * Long.SIZE + cell);
    }

    private boolean noPlayerLeftItsCell() {
        for (int at = 0; at < players.size(); at++) {
            boolean stays = false;
            for (int part = 0; part < program.playerSlots.length; part++) {
                stays |= holdsPlayerPart(players.get(at), part);
            }
            if (!stays) {
                return false;
            }
        }
        return players.size() > 0;
    }

    private TurnEnd restart() {
        forEachObjectPlace(
                (place, saved) -> set(place, program.saves ? board.value(saved) - layout.savedOffset() : drawn[place]));
        TurnEnd end = startPass();
        return conditionsHold() ? TurnEnd.WIN : end == TurnEnd.PERHAPS_AGAIN ? requireIdleTurn() : end;
    }

    private interface PlaceVisitor {
        void visit(int place, int savedPlace);
    }

    private void forEachObjectPlace(PlaceVisitor visitor) {
        board.ticks += 2L * layout.objectSlots() * layout.cells();
        for (int slot = 0; slot < layout.objectSlots(); slot++) {
            for (int cell = 0; cell < layout.cells(); cell++) {
                visitor.visit(layout.place(slot, cell), layout.place(layout.savedSlot(slot), cell));
            }
        }
    }

    private void set(int place, int value) {
        if (board.value(place) != value) {
            move.record(place, board.value(place));
            board.write(place, value);
        }
    }

    private boolean conditionsHold() {
        for (FastProgram.Condition condition : program.conditions) {
            if (hasWitness(condition) != (condition.quantifier() == WinCondition.Quantifier.SOME)) {
                return false;
            }
        }
        return program.conditions.length > 0;
    }

    /** Whether there is a cell that fulfils a {@code some}, or breaks an {@code all} or a {@code no}. */
    private boolean hasWitness(FastProgram.Condition condition) {
        FastProgram.Region on = condition.on();
        long invert = condition.quantifier() == WinCondition.Quantifier.ALL ? -1L : 0;
        for (int word = 0; word < layout.words(); word++) {
            if ((board.word(condition.subject(), word) & ((on == null ? -1L : board.word(on, word)) ^ invert)) != 0) {
                return true;
            }
        }
        return false;
    }
}
