package dev.levelproof.cli;

import dev.levelproof.judge.Judge;
import dev.levelproof.level.Game;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Collectors;

/** What is running. The number comes from the jar's manifest, which the build fills from pom.xml. */
final class Version {
    private Version() {}

    static String number() {
        return Objects.requireNonNullElse(Version.class.getPackage().getImplementationVersion(), "unpackaged");
    }

    /** The engines' versions are named too, because they decide what an older cache is still good for. */
    static String describe() {
        String engines = Arrays.stream(Game.values())
                .map(game -> game.id() + " engine " + Judge.engineOf(game).version())
                .collect(Collectors.joining(", "));
        return "levelproof " + number() + " (" + engines + ", Java " + System.getProperty("java.version") + ")";
    }
}
