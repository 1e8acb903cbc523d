package dev.levelproof.puzzlescript;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Optimize;
import dev.levelproof.level.Verdict;
import dev.levelproof.pack.mechanics.ShippedMechanics;
import dev.levelproof.puzzlescript.search.SceneAnswer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

/** Holds each file to what its comments say. A slash ends a row, and the edge of a board stops all that moves. */
class ShippedMechanicsTest {
    static final List<String> NAMES = ShippedMechanics.NAMES;

    @ParameterizedTest
    @FieldSource("NAMES")
    void playsTheUsualSymbols(String name) {
        assertThat(fewestMoves(name, "@_$-./*####")).isEqualTo("rrr");
        assertThat(fewestMoves(name, "+$-/---")).isEqualTo("drrul");
        assertThat(fewestMoves(name, "@$#.")).isEqualTo("lost");
    }

    @Test
    void plainSokobanIsKnownForSokoban() {
        assertThat(NAMES)
                .filteredOn(
                        name -> TestGames.compile(text(name)).game().sokoban().isPresent())
                .containsExactly("sokoban");
    }

    @ParameterizedTest(name = "{0}: {1}")
    @CsvSource(delimiter = '|', textBlock = """
            sokoban   | two boxes do not move                 | @$$..                 | lost
            sokoban   | a box may be spare                    | $@$.                  | r
            chains    | a row moves                           | @$$$-..               | rrr
            chains    | a wall stops the row                  | @.$$#                 | lost
            colours   | each box finds its colour             | XA@BY/##C##/##Z##     | dulrr
            colours   | a box crosses another colour          | @AYX/--B-/----        | rrlddru
            colours   | a wrong colour does not count         | @AY                   | lost
            colours   | a plain goal needs a plain box        | @A.                   | lost
            ice       | a slide is one move                   | @$~~~.                | r
            ice       | a box overshoots                      | @$~!~-                | lost
            ice       | a wall stops a box on ice             | @$~!#                 | r
            ice       | a box stops another and stays         | @$~!%-                | r
            ice       | the player slides and does not push   | @~~$.                 | rr
            ice       | the player cannot turn in mid-slide   | @~~-/#$##/#.##        | lost
            ice       | the player turns after a stop         | @~~#/##$#/##.#        | rd
            ice       | a level needs a goal                  | @$~                   | lost
            switches  | a box holds the door                  | S$@$D.                | lrrr
            switches  | the door shuts behind the player      | S@$D.                 | lost
            switches  | a switch is held from the start       | %@$D.                 | rr
            switches  | a door waits for what is in it        | &$D-.                 | rrr
            switches  | one switch of two will do             | S%@$D.                | rr
            keys      | a key opens a door                    | K@D$.                 | lrrr
            keys      | a key is used up                      | @KDD$.                | lost
            keys      | keys add up                           | @KKDD$.               | rrrrr
            keys      | a box opens no door                   | @K$D.                 | lost
            keys      | a box crosses a key                   | @$K.                  | rr
            teleports | the player travels                    | @T#T$.                | rr
            teleports | a box on the far pad shuts the pair   | @$T#T.                | lost
            teleports | pairs keep apart                      | @T#U$./T#U###         | lost
            teleports | the second pair works                 | @U#U$.                | rr
            teleports | a box travels                         | @$T#/-###/-T.#        | rlddr
            teleports | a lone pad is floor                   | @$T.                  | rr
            one-way   | with the arrow                        | @$>.                  | rr
            one-way   | a box against the arrow               | @$<.                  | lost
            one-way   | the player across the arrow           | @^$.                  | lost
            one-way   | an arrow is left sideways             | @##/v$.               | dr
            pulls     | a box leaves the wall                 | $+-                   | xr
            pulls     | a box follows only when held          | *@$.                  | r
            pulls     | a hold lasts one step                 | $@.-                  | xrxr
            pulls     | a pull needs room                     | $+#                   | lost
            players   | all players move at once              | @$./@$.               | r
            players   | neither can wait                      | @$.-/####/@$-.        | lost
            players   | partners take turns                   | @$.-/####/&$-.        | rxrr
            players   | the third gets a turn                 | @#&#&$.               | xxr
            players   | a partner stops a box                 | @$%#                  | lost
            """)
    void playsItsRule(String name, String rule, String level, String expected) {
        String found = fewestMoves(name, level);
        assertThat(found.equals("lost") ? found : found.length())
                .as(found)
                .isEqualTo(expected.equals("lost") ? expected : expected.length());
    }

    private static String fewestMoves(String name, String level) {
        SceneAnswer answer =
                TestGames.solve(text(name) + level.replace('/', '\n'), TestGames.effort(1_000_000, Optimize.MOVES));
        assertThat(answer.verdict()).isNotEqualTo(Verdict.UNKNOWN);
        return answer instanceof SceneAnswer.Solved solved ? solved.moves() : "lost";
    }

    private static String text(String name) {
        return ShippedMechanics.text(name).orElseThrow();
    }
}
