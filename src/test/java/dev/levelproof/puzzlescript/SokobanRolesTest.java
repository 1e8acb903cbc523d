package dev.levelproof.puzzlescript;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.puzzlescript.analysis.SokobanRoles;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class SokobanRolesTest {

    @ParameterizedTest
    @ValueSource(
            strings = {
                TestGames.PUSH,
                "[ > Player | stationary A ] -> [ > Player | > A ] sfx0",
                "[ A | < Player ] -> [ < A | < Player ]",
                "horizontal " + TestGames.PUSH + ";vertical " + TestGames.PUSH + ";late [ Player C ] -> message Hello"
            })
    void thePushIsKnownInAnySpelling(String rules) {
        PuzzleScript game = compile(rules, "all C on A", "PAC").game();

        SokobanRoles roles = game.sokoban().orElseThrow();
        assertThat(Stream.of(roles.player(), roles.boxes(), roles.goals(), roles.walls())
                        .map(game.cast()::namesOf))
                .containsExactly(List.of("Player"), List.of("A"), List.of("C"), List.of("Wall", "B"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '/', textBlock = """
            horizontal [ > Player | A ] -> [ > Player | > A ]                       / all C on A
            [ > Player | A ] -> [ Player | > A ]                                    / all C on A
            [ > Player | A no C ] -> [ > Player | > A no C ]                        / all C on A
            [ > Player | AB ] -> [ > Player | > AB ]                                / all C on A
            [ > Player | ... | A ] -> [ > Player | ... | > A ]                      / all C on A
            [ < Player | A ] -> [ < Player | < A ]                                  / all C on A
            [ > Player | A ] -> [ > Player | > A ] again                            / all C on A
            [ > Player | A ] -> [ > Player | > A ];[ > A | A ] -> [ > A | > A ]     / all C on A
            [ > Player | A ] -> [ > Player | > A ];late [ Player C ] -> cancel      / all C on A
            [ > Player | A ] -> [ > Player | > A ];[ Player ] -> [ stationary Player ] / all C on A
            [ > Player | A ] -> [ > Player | > A ]                                  / some C on A
            [ > Player | A ] -> [ > Player | > A ]                                  / all A on Z
            [ > Player | A ] -> [ > Player | > A ]                                  / all A on B
            [ > Player | A ] -> [ > Player | > A ]                                  / all C on A;some Player on E
            [ > Player | C ] -> [ > Player | > C ]                                  / all C on E
            """)
    void otherGamesAreNotSokoban(String rules, String conditions) {
        assertThat(compile(rules, conditions, "PAC").game().sokoban()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"PAC, true", "PPAC, false", ".AC, false", "PAAC, true", "PACC, true", "PX, false"})
    void aLevelMustFitToo(String level, boolean fits) {
        PuzzleScript.Compiled compiled = compile(TestGames.PUSH, "all A on C", level);

        assertThat(SokobanTranslation.of(
                                compiled.game(),
                                TestGames.scene(compiled.levels().get(0)))
                        .isPresent())
                .isEqualTo(fits);
    }

    private static PuzzleScript.Compiled compile(String rules, String conditions, String level) {
        return TestGames.compile(TestGames.text("", rules, conditions, level));
    }
}
