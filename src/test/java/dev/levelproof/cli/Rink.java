package dev.levelproof.cli;

/** A small PuzzleScript game: Sokoban with ice. */
final class Rink {
    static final String PUSH = "[ > Player | Crate ] -> [ > Player | > Crate ]\n";
    static final String SLIDE = "late right [ Crate Ice | no Wall no Crate no Player ] -> [ Ice | Crate ] again\n";
    static final String RULES = PUSH + SLIDE;

    /** Two moves with the ice, and four without. */
    static final String LANE = "#########\n#P.*~~O.#\n#########\n";

    /** Won by two pushes, and has no use for its ice. */
    static final String DRY = "#######\n#P*.O.#\n#~....#\n#######\n";

    /** The crate must stop on ice, which it does only where it does not slide. */
    static final String BRINK = "#######\n#P*&..#\n#######\n";

    private Rink() {}

    static String game(String... levels) {
        return withRules(RULES, levels);
    }

    static String withRules(String rules, String... levels) {
        return """
                title Rink

                OBJECTS
                Background .
                white

                Wall #
                grey

                Player P
                blue

                Crate *
                brown

                Target
                red

                Ice ~
                lightblue

                LEGEND
                O = Target
                @ = Crate and Target
                & = Target and Ice

                SOUNDS

                COLLISIONLAYERS
                Background
                Ice
                Target
                Player, Wall, Crate

                RULES
                %s
                WINCONDITIONS
                all Target on Crate

                LEVELS

                """.formatted(rules) + String.join("\n", levels);
    }

    /** The number of the first line that holds a text. */
    static int lineOf(String game, String text) {
        return (int) game.substring(0, game.indexOf(text) + 1).lines().count();
    }
}
