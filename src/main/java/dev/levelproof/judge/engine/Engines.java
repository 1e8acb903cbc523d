package dev.levelproof.judge.engine;

import dev.levelproof.bomb.BombEngine;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.engine.GameEngine;
import dev.levelproof.level.notation.Notation;
import dev.levelproof.level.notation.Notations;
import dev.levelproof.puzzlescript.PuzzleScriptEngine;
import dev.levelproof.sokoban.SokobanEngine;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** The engine of each game. No other class outside a game's package names one. */
public final class Engines {
    private static final GameEngine SOKOBAN = new SokobanEngine();
    private static final GameEngine BOMB = new BombEngine();
    private static final GameEngine PUZZLESCRIPT = new PuzzleScriptEngine();

    private static final Notations NOTATIONS = notationsOfEngines();

    private Engines() {}

    private static Notations notationsOfEngines() {
        List<Notation> notations = new ArrayList<>();
        for (Game game : Game.values()) {
            notations.add(of(game).notation());
        }
        return new Notations(notations);
    }

    /** How the levels of every game are written. The readers of packs are handed this. */
    public static Notations notations() {
        return NOTATIONS;
    }

    public static GameEngine of(Game game) {
        return switch (game) {
            case SOKOBAN -> SOKOBAN;
            case BOMB -> BOMB;
            case PUZZLESCRIPT -> PUZZLESCRIPT;
        };
    }

    /** As in "sokoban engine 1, bomb engine 1". Outcomes are interchangeable only where this is the same. */
    public static String versions() {
        return Arrays.stream(Game.values())
                .map(game -> game.id() + " engine " + of(game).version())
                .collect(Collectors.joining(", "));
    }

    /** The engine that plays moves on a level. One that has rules of its own keeps them, even if they are Sokoban's. */
    public static GameEngine playing(Level level) {
        return of(level.objects() == null ? level.game() : Game.PUZZLESCRIPT);
    }
}
