package dev.levelproof.puzzlescript;

/** A small game in which a box slides over ice, for the tests of what draws a game. */
public final class IceGame {
    public static final String SLIDE = "[ > Box | Ice ] -> [ | > Box Ice ]";

    private IceGame() {}

    /** Without {@link #SLIDE} or another rule, the game is Sokoban. */
    public static String text(String rules, String levels) {
        return """
                title Ice

                OBJECTS

                Background .
                #102030

                Wall #
                #888

                Player P
                #0000ff transparent
                .000.
                .010.
                .000.

                Box B
                #ff0000

                Goal G
                #00ff0080

                Ice ~
                lightblue

                LEGEND

                SOUNDS

                COLLISIONLAYERS

                Background
                Goal, Ice
                Player, Wall, Box

                RULES

                [ > Player | Box ] -> [ > Player | > Box ]
                %s

                WINCONDITIONS

                all Goal on Box

                LEVELS

                %s
                """.formatted(rules, levels);
    }
}
