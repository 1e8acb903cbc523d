package dev.levelproof.puzzlescript.language;

import dev.levelproof.puzzlescript.model.Movement;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A word that can stand before a name in a rule and say how it moves. */
enum MovementWord {
    STATIONARY("stationary"),
    UP("up"),
    DOWN("down"),
    LEFT("left"),
    RIGHT("right"),
    ACTION("action"),
    FORWARD(">"),
    BACKWARD("<"),
    TO_THE_LEFT("^"),
    TO_THE_RIGHT("v"),
    PARALLEL("parallel"),
    PERPENDICULAR("perpendicular"),
    HORIZONTAL("horizontal"),
    VERTICAL("vertical"),
    ORTHOGONAL("orthogonal"),
    MOVING("moving");

    private final String spelling;

    MovementWord(String spelling) {
        this.spelling = spelling;
    }

    static Optional<MovementWord> spelt(String word) {
        return Stream.of(values()).filter(value -> value.spelling.equals(word)).findFirst();
    }

    String spelling() {
        return spelling;
    }

    /** The movements that the word stands for in a rule of this direction, in the order in which it expands. */
    List<Movement> movements(Movement direction) {
        return switch (this) {
            case STATIONARY -> List.of(Movement.STATIONARY);
            case UP -> List.of(Movement.UP);
            case DOWN -> List.of(Movement.DOWN);
            case LEFT -> List.of(Movement.LEFT);
            case RIGHT -> List.of(Movement.RIGHT);
            case ACTION -> List.of(Movement.ACTION);
            case FORWARD -> List.of(direction);
            case BACKWARD -> List.of(direction.opposite());
            case TO_THE_LEFT -> List.of(direction.turnedLeft());
            case TO_THE_RIGHT -> List.of(direction.turnedLeft().opposite());
            case PARALLEL -> (direction.isHorizontal() ? HORIZONTAL : VERTICAL).movements(direction);
            case PERPENDICULAR -> (direction.isHorizontal() ? VERTICAL : HORIZONTAL).movements(direction);
            case HORIZONTAL -> List.of(Movement.LEFT, Movement.RIGHT);
            case VERTICAL -> List.of(Movement.UP, Movement.DOWN);
            case ORTHOGONAL -> Movement.DIRECTIONS;
            case MOVING -> Movement.INPUTS;
        };
    }

    /** Whether its meaning turns with the rule. */
    boolean isRelative() {
        return !movements(Movement.UP).equals(movements(Movement.RIGHT));
    }

    /** Whether it stands for several movements. */
    boolean isAmbiguous() {
        return movements(Movement.UP).size() > 1;
    }

    /** Whether it can stand before a rule's first bracket, to say in which directions the rule applies. */
    boolean canDirectRule() {
        return !isRelative() && movements(Movement.UP).stream().allMatch(Movement::isDirection);
    }
}
