package dev.levelproof.puzzlescript;

import dev.levelproof.level.budget.Meter;
import dev.levelproof.puzzlescript.model.MoveResult;
import dev.levelproof.puzzlescript.model.Movement;
import dev.levelproof.puzzlescript.model.RuleBook;
import dev.levelproof.puzzlescript.model.Scene;
import dev.levelproof.puzzlescript.model.WorkClock;
import dev.levelproof.puzzlescript.plain.PlainInterpreter;
import java.util.ArrayList;
import java.util.List;

/**
 * Moves as the plain interpreter played them.
 *
 * @param frames the board at the start and after each move that came to an end, up to a win
 */
public record Playback(List<Frame> frames, Ending ending) {

    /**
     * The board after a move and its {@code again} turns.
     *
     * @param ruleLines the lines of the rules that changed an object or a movement or gave {@code win}, in order
     */
    public record Frame(Scene scene, List<Integer> ruleLines) {}

    /** Why there are no more frames. */
    public enum Ending {
        /** All moves were played, and none won. */
        UNFINISHED,
        /** The last frame is won. Any moves after it were not played. */
        WON,
        /** The next move, or the level's start if there is no frame, never comes to rest. */
        ENDLESS,
        /** The budget ran out in the next move. */
        BUDGET_SPENT
    }

    static Playback of(RuleBook game, Scene level, List<Movement> inputs, Meter meter) {
        List<Frame> frames = new ArrayList<>();
        WorkClock clock = new WorkClock(meter);
        long bytesPerFrame =
                8L * level.cells().size() + 100L * game.cast().objects().size();
        try {
            PlainInterpreter interpreter = new PlainInterpreter(game, level, clock);
            for (MoveResult result = interpreter.start(); result != MoveResult.ENDLESS; ) {
                frames.add(new Frame(interpreter.scene(), interpreter.effectiveLines()));
                if (result == MoveResult.WON || frames.size() > inputs.size()) {
                    return new Playback(List.copyOf(frames), result == MoveResult.WON ? Ending.WON : Ending.UNFINISHED);
                }
                if (frames.size() * bytesPerFrame > meter.budget().memoryBytes()) {
                    throw clock.outOfMemory();
                }
                result = interpreter.move(inputs.get(frames.size() - 1));
            }
            return new Playback(List.copyOf(frames), Ending.ENDLESS);
        } catch (WorkClock.Expired expired) {
            return new Playback(List.copyOf(frames), Ending.BUDGET_SPENT);
        }
    }
}
