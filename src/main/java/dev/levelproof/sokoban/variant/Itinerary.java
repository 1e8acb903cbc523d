package dev.levelproof.sokoban.variant;

import dev.levelproof.search.Bits;
import dev.levelproof.sokoban.board.geometry.Walks;
import dev.levelproof.sokoban.board.solution.Pushes;
import java.util.Arrays;
import java.util.Comparator;

/** Adds the walks to a solution's pushes: a shortest one before each push, and a last one to the nearest exit. */
final class Itinerary {
    private static final String PUSH_LETTERS = "URDL";

    private final VariantProblem variant;
    private final Walks walks;

    Itinerary(VariantProblem variant) {
        this.variant = variant;
        walks = new Walks(variant.board());
    }

    /** Whether legal pushes end in a position that is won but for a walk. */
    boolean wins(Pushes pushes) {
        VariantPosition position = new VariantPosition(variant);
        for (int i = 0; i < pushes.size(); i++) {
            position.carry(
                    pushes.box(i), pushes.box(i) + variant.board().step(pushes.direction(i)), pushes.direction(i));
        }
        return position.isWon();
    }

    /** The moves, with no push after the first position that is won but for a walk. */
    String untilWon(Pushes pushes) {
        return toLurd(pushes, true);
    }

    /** The moves with every push, for pushes may shorten the way to an exit. */
    String whole(Pushes pushes) {
        return toLurd(pushes, false);
    }

    private String toLurd(Pushes pushes, boolean stopsWhenWon) {
        VariantPosition position = new VariantPosition(variant);
        StringBuilder lurd = new StringBuilder();
        for (int i = 0; i < pushes.size() && !(stopsWhenWon && position.isWon()); i++) {
            int box = pushes.box(i);
            int step = variant.board().step(pushes.direction(i));
            walks.measure(position.view.player(), position.view.boxes, box - step);
            walks.append(box - step, lurd);
            lurd.append(PUSH_LETTERS.charAt(pushes.direction(i)));
            position.carry(box, box + step, pushes.direction(i));
        }
        walks.append(lastSquare(position), lurd);
        return lurd.toString();
    }

    /** The steps that the player has left to walk in a position that is won. */
    int lastWalk(VariantPosition position) {
        return walks.lengthTo(lastSquare(position));
    }

    private int lastSquare(VariantPosition position) {
        int player = position.view.player();
        walks.measure(player, position.view.boxes, variant.needsExit() ? Bits.NONE : player);
        if (!variant.needsExit()) {
            return player;
        }
        return Arrays.stream(Bits.squares(variant.exits()))
                .filter(exit -> Bits.has(position.view.region, exit))
                .boxed()
                .min(Comparator.comparingInt(walks::lengthTo))
                .orElseThrow();
    }
}
