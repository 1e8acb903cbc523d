package dev.levelproof.puzzlescript;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The files of rules that come with Levelproof. Each says in its first comment which variant it plays. */
public final class ShippedMechanics {
    public static final List<String> NAMES = List.of(
            "sokoban", "chains", "colours", "ice", "keys", "one-way", "players", "pulls", "switches", "teleports");

    private ShippedMechanics() {}

    /** The text of the file with this name. */
    public static Optional<String> text(String name) {
        if (!NAMES.contains(name)) {
            return Optional.empty();
        }
        try (InputStream file = ShippedMechanics.class.getResourceAsStream("mechanics/" + name + ".txt")) {
            return Optional.of(new String(Objects.requireNonNull(file, name).readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
