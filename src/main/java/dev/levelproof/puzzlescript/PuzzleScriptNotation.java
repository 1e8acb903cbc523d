package dev.levelproof.puzzlescript;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Game;
import dev.levelproof.level.Mechanics;
import dev.levelproof.level.Note;
import dev.levelproof.level.ObjectGrid;
import dev.levelproof.level.notation.GameScript;
import dev.levelproof.level.notation.ObjectRules;
import dev.levelproof.level.notation.ScriptNotation;
import dev.levelproof.level.notation.Tile;
import dev.levelproof.puzzlescript.language.SceneOrFault;
import dev.levelproof.puzzlescript.language.ScriptLevel;
import dev.levelproof.puzzlescript.language.ScriptOutline;
import dev.levelproof.puzzlescript.model.Cast;
import dev.levelproof.puzzlescript.model.ScriptFault;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** PuzzleScript games. They have no tiles in common, as each has a legend of its own. */
public final class PuzzleScriptNotation implements ScriptNotation {
    @Override
    public Game game() {
        return Game.PUZZLESCRIPT;
    }

    @Override
    public List<Tile> tiles() {
        return List.of();
    }

    @Override
    public boolean needsWalls() {
        return false;
    }

    @Override
    public List<String> normalised(List<String> rows, boolean ownLegend) {
        return rows;
    }

    @Override
    public GameScript read(String text) {
        PuzzleScript.Compilation compilation = PuzzleScript.compile(text);
        if (!(compilation instanceof PuzzleScript.Compiled compiled)) {
            return refused(ScriptOutline.of(text), ((PuzzleScript.Refused) compilation).faults());
        }
        PuzzleScript game = compiled.game();
        ScriptFault openComment = compiled.openComment();
        return new GameScript(
                game.title(),
                game.author(),
                CompiledGames.keep(game),
                List.of(),
                compiled.ignoredRules().stream()
                        .map(rule -> fault(GameScript.Kind.IGNORED_RULE, rule, null))
                        .toList(),
                compiled.levels().stream().map(level -> board(game, level)).toList(),
                notes(compiled.strayNotes()),
                openComment == null ? 0 : openComment.line());
    }

    @Override
    public ObjectRules rulesOf(String text) {
        return new CastRules(((PuzzleScript.Compiled) PuzzleScript.compile(text)).game(), text);
    }

    private static GameScript refused(ScriptOutline outline, List<ScriptFault> faults) {
        return new GameScript(
                "",
                "",
                Mechanics.of(outline.rulesText()),
                faults.stream()
                        .map(fault -> fault(kindOf(fault, GameScript.Kind.BAD_RULES), fault, null))
                        .toList(),
                List.of(),
                outline.levels().stream()
                        .map(level -> new GameScript.Board(
                                level.line(), level.rows(), notes(level.notes()), List.of(), null, null))
                        .toList(),
                List.of(),
                outline.openComment());
    }

    private static GameScript.Board board(PuzzleScript game, ScriptLevel level) {
        List<GameScript.Fault> faults = new ArrayList<>();
        ObjectGrid objects = null;
        GameScript.SokobanBoard asSokoban = null;
        if (level.start() instanceof SceneOrFault.Playable playable) {
            objects = ScriptedLevel.gridOf(game.cast(), playable.scene());
            asSokoban = SokobanTranslation.of(game, playable.scene()).orElse(null);
        } else if (level.start() instanceof SceneOrFault.Faulty faulty) {
            GameScript.Kind kind = kindOf(faulty.fault(), GameScript.Kind.UNKNOWN_SYMBOL);
            Cell cell = kind == GameScript.Kind.UNKNOWN_SYMBOL ? firstUnknown(game.cast(), level.rows()) : null;
            faults.add(fault(kind, faulty.fault(), cell));
        }
        if (level.warning() != null) {
            faults.add(fault(GameScript.Kind.UNEVEN_ROWS, level.warning(), null));
        }
        return new GameScript.Board(level.line(), level.rows(), notes(level.notes()), faults, objects, asSokoban);
    }

    private static @Nullable Cell firstUnknown(Cast cast, List<String> rows) {
        long width = rows.get(0).codePoints().count();
        for (int row = 0; row < rows.size(); row++) {
            int[] symbols = rows.get(row).codePoints().limit(width).toArray();
            for (int column = 0; column < symbols.length; column++) {
                if (ScriptedLevel.placeable(cast, Character.toString(symbols[column]))
                        .isEmpty()) {
                    return new Cell(row, column);
                }
            }
        }
        return null;
    }

    private static GameScript.Kind kindOf(ScriptFault fault, GameScript.Kind ifInvalid) {
        return switch (fault.kind()) {
            case INVALID -> ifInvalid;
            case UNSUPPORTED -> GameScript.Kind.UNSUPPORTED;
            case TOO_LARGE -> GameScript.Kind.TOO_LARGE;
        };
    }

    private static GameScript.Fault fault(GameScript.Kind kind, ScriptFault fault, @Nullable Cell cell) {
        return new GameScript.Fault(kind, fault.line(), fault.message(), cell);
    }

    private static List<Note> notes(List<ScriptLevel.KeyedComment> comments) {
        return comments.stream()
                .map(comment -> new Note(comment.key(), comment.value(), comment.line()))
                .toList();
    }
}
