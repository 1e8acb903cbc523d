package dev.levelproof.puzzlescript;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.puzzlescript.language.SceneOrFault;
import dev.levelproof.puzzlescript.language.ScriptLevel;
import dev.levelproof.puzzlescript.model.GameObject;
import dev.levelproof.puzzlescript.model.ObjectSet;
import dev.levelproof.puzzlescript.model.ScriptFault;
import dev.levelproof.puzzlescript.model.Selector;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class CompilationTest {
    private static final String GAME = """
            title Kegs (a draft)
            author A. Cooper

            ========
            OBJECTS
            ========
            Background .
            grey
            (the next one has a sprite,

            and a symbol)
            Keg K
            brown #FFF
            .000.
            01110
            00000
            01110
            .000.
            Player P
            blue
            Spot S
            red

            LEGEND
            * = Keg and Spot
            ? = Keg or Spot
            SOUNDS
            COLLISIONLAYERS
            Background
            Spot
            Player, Keg
            RULES
            [ > Player | Keg ] -> [ > Player | > Keg ]
            late [ Player Spot ] -> message Not you :(
            WINCONDITIONS
            all Spot on Keg

            ======
            LEVELS
            ======
            message Off we go :(
            (Par: 2)
            (Needs: Keg, Spot)
            PK.S
            """;

    @Test
    void readsTitleObjectsAndLegend() {
        PuzzleScript game = TestGames.compile(GAME).game();

        assertThat(List.of(game.title(), game.author())).containsExactly("Kegs", "A. Cooper");
        assertThat(game.cast().objects().get(1))
                .isEqualTo(new GameObject(
                        1, "Keg", 2, List.of("#a46422", "#fff"), List.of(".000.", "01110", "00000", "01110", ".000.")));
        assertThat(game.cast().meaning("*")).contains(new Selector(ObjectSet.of(1, 3), true));
        assertThat(game.cast().meaning("KEG")).contains(new Selector(ObjectSet.of(1), false));
    }

    @Test
    void coloursMayRunTogetherAndPixelsMayStandApart() {
        String text = GAME.replace("brown #FFF", "#12345bblack#fffdarkred").replace("01110", "0\t1\t2 3 0");

        GameObject keg = TestGames.compile(text).game().cast().objects().get(1);

        assertThat(keg.colours()).containsExactly("#12345b", "#000000", "#fff", "#732930");
        assertThat(keg.sprite()).containsExactly(".000.", "01230", "00000", "01230", ".000.");
    }

    @Test
    void aLevelHasItsLineAndTheNotesJustAboveIt() {
        PuzzleScript.Compiled compiled =
                TestGames.compile(GAME + "\n(Par: 9)\n\n(just a remark)\nP*\n\n(unfinished\nPKS\n");

        assertThat(compiled.levels()).extracting(ScriptLevel::line).containsExactly(44, 49);
        assertThat(compiled.levels().get(0).notes())
                .containsExactly(
                        new ScriptLevel.KeyedComment(42, "Par", "2"),
                        new ScriptLevel.KeyedComment(43, "Needs", "Keg, Spot"));
        assertThat(compiled.levels().get(1).notes()).isEmpty();
        assertThat(compiled.strayNotes()).containsExactly(new ScriptLevel.KeyedComment(46, "Par", "9"));
        assertThat(compiled.openComment().line()).isEqualTo(51);
    }

    @Test
    void aRoundBracketThatClosesNothingIsNoRow() {
        assertThat(TestGames.compile(GAME + "\n(a remark))\n\nPKS\n)\n...\n").levels())
                .extracting(ScriptLevel::rows)
                .containsExactly(List.of("PK.S"), List.of("PKS", "..."));
    }

    @Test
    void theRulesTextDependsOnNeitherLevelsNorLineEndings() {
        String rules = TestGames.compile(GAME).game().rulesText();

        assertThat(TestGames.compile("\uFEFF" + GAME.replace("\n", "\r\n") + "\r\nPK.*\r\n")
                        .game()
                        .rulesText())
                .isEqualTo(rules);
        assertThat(TestGames.compile(rules).game().rulesText()).isEqualTo(rules);
        assertThat(TestGames.compile(rules).levels()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"P!S, '!' is not a symbol", "P KS, a space is not a symbol", "P?S, defined with"})
    void aFaultyLevelLeavesTheOthers(String row, String problem) {
        List<ScriptLevel> levels =
                TestGames.compile(GAME + "\n" + row + "\n\nPKS\n").levels();

        assertThat(levels)
                .extracting(level -> level.start() instanceof SceneOrFault.Playable)
                .containsExactly(true, false, true);
        ScriptFault fault = ((SceneOrFault.Faulty) levels.get(1).start()).fault();
        assertThat(fault.line()).isEqualTo(46);
        assertThat(fault.problem()).contains(problem);
    }

    @Test
    void raggedRowsArePlayedAsPuzzleScriptPlaysThemWithAWarning() {
        List<ScriptLevel> levels =
                TestGames.compile(GAME + ".S\n\nPK.S\n.SSS\n\nPK\n..S\n").levels();

        assertThat(levels.get(0).start()).isEqualTo(levels.get(1).start());
        assertThat(levels.get(0).warning().problem()).contains("repeats its last cell");
        assertThat(levels.get(1).warning()).isNull();
        assertThat(levels.get(2).warning().problem()).contains("cuts it short");
    }

    @Test
    void aBoardCanBeBuiltFromObjects() {
        PuzzleScript.Compiled compiled = TestGames.compile(GAME);
        PuzzleScript game = compiled.game();

        assertThat(game.scene(List.of(List.of(ObjectSet.of(2), ObjectSet.of(1), ObjectSet.EMPTY, ObjectSet.of(3)))))
                .isEqualTo(compiled.levels().get(0).start());
        assertThat(game.scene(List.of(List.of(ObjectSet.of(1, 2)))))
                .isInstanceOfSatisfying(
                        SceneOrFault.Faulty.class,
                        faulty -> assertThat(faulty.fault().problem()).contains("Keg and Player"));
        assertThat(game.scene(List.of())).isInstanceOf(SceneOrFault.Faulty.class);
        assertThat(game.scene(Collections.nCopies(255, Collections.nCopies(255, ObjectSet.EMPTY))))
                .isInstanceOf(SceneOrFault.Playable.class);
        assertThat(game.scene(Collections.nCopies(256, Collections.nCopies(255, ObjectSet.EMPTY))))
                .isInstanceOfSatisfying(
                        SceneOrFault.Faulty.class,
                        faulty -> assertThat(faulty.fault().kind()).isEqualTo(ScriptFault.Kind.TOO_LARGE));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            author A. Cooper ; realtime_interval 0.1         ; UNSUPPORTED ; 2  ; real-time
            author A. Cooper ; case_sensitive                ; UNSUPPORTED ; 2  ; another dialect
            author A. Cooper ; auther A. Cooper              ; INVALID     ; 2  ; not an option
            blue             ; bleu                          ; INVALID     ; 20 ; not a colour
            Spot S           ; Spot K                        ; INVALID     ; 21 ; already defined on line 12
            Keg and Spot     ; Keg and Player                ; INVALID     ; 25 ; one layer
            Keg or Spot      ; Keg or Spot and Player        ; INVALID     ; 26 ; not an entry
            SOUNDS           ; (none)                        ; INVALID     ; 28 ; out of place
            Player, Keg      ; Player                        ; INVALID     ; 12 ; in no layer
            | > Keg ]        ; | randomdir Keg ]             ; UNSUPPORTED ; 33 ; chance
            late [           ; random [                      ; UNSUPPORTED ; 34 ; chance
            | > Keg ]        ; | > Cask ]                    ; INVALID     ; 33 ; not defined
            | > Keg ]        ; ]                             ; INVALID     ; 33 ; 2 cells on the left and 1
            | > Keg ]        ; | ? ]                         ; INVALID     ; 33 ; does not tell
            | > Keg ]        ; | moving Keg ]                ; INVALID     ; 33 ; does not tell
            | > Keg ]        ; | Keg Player ]                ; INVALID     ; 33 ; share a layer
            late [           ; late [ >                      ; INVALID     ; 34 ; late rule
            late [           ; startloop (                   ; INVALID     ; 34 ; never closed
            all Spot on Keg  ; all Spot under Keg            ; INVALID     ; 36 ; not a win condition
            """)
    void aFaultHasItsKindAndLine(String good, String bad, ScriptFault.Kind kind, int line, String problem) {
        ScriptFault fault = firstFault(GAME.replace(good, bad));

        assertThat(fault.problem()).contains(problem);
        assertThat(fault.kind()).isEqualTo(kind);
        assertThat(fault.line()).isEqualTo(line);
    }

    @Test
    void aRuleThatExplodesIsRefusedBeforeItIsExpanded() {
        String rule = "[ " + "moving ? | ".repeat(40) + "] -> cancel";

        assertThat(firstFault(GAME.replace("WINCONDITIONS", rule + "\nWINCONDITIONS")))
                .extracting(ScriptFault::kind, ScriptFault::line)
                .containsExactly(ScriptFault.Kind.TOO_LARGE, 35);
    }

    @Test
    void damagedTextsPassTheFuzzersChecks() {
        Random random = new Random(1);
        for (int round = 0; round < 300; round++) {
            byte[] text = GAME.getBytes(StandardCharsets.UTF_8);
            text[random.nextInt(text.length)] = text[random.nextInt(text.length)];
            text[random.nextInt(text.length)] = (byte) random.nextInt(256);
            PuzzleScriptFuzzer.fuzzerTestOneInput(text);
        }
    }

    private static ScriptFault firstFault(String text) {
        return ((PuzzleScript.Refused) PuzzleScript.compile(text)).faults().get(0);
    }
}
