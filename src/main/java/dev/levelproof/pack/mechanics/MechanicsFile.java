package dev.levelproof.pack.mechanics;

import dev.levelproof.level.notation.GameScript;
import dev.levelproof.level.notation.Notations;
import dev.levelproof.level.notation.ObjectRules;
import dev.levelproof.level.notation.ScriptNotation;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.io.PlainText;
import dev.levelproof.pack.io.TextInput;
import java.io.IOException;
import java.io.Reader;
import java.nio.CharBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A file of rules that compiles, as {@code --mechanics} names it. All that makes one throws an {@link
 * IllegalArgumentException} with a message for the user, if the file is missing or cannot be played.
 *
 * @param name that of a shipped file, or else the path
 * @param path null for a shipped file
 */
public record MechanicsFile(String name, @Nullable Path path, ScriptNotation notation, ObjectRules rules) {
    /** The levels of the file are not played, so it does not matter where they are cut off. */
    private static final int CHARS_READ = 2 * Limits.PUZZLESCRIPT_CHARS;

    /** The shipped file of this name, or else the file at this path from a folder. */
    public static MechanicsFile named(String name, Path folder, Notations games) {
        Path path = folder.resolve(name).normalize();
        String shipped = ShippedMechanics.text(name).orElse(null);
        if (shipped != null && Files.isRegularFile(path)) {
            throw new IllegalArgumentException("'" + name + "' is both a file and the name of rules that come with"
                    + " Levelproof; write ./" + name + " for the file, or rename it");
        }
        if (shipped == null && !Files.exists(path)) {
            throw new IllegalArgumentException(PlainText.of("there is no file '" + path + "', and the rules that come"
                    + " with Levelproof are " + String.join(", ", ShippedMechanics.NAMES)));
        }
        return shipped == null ? at(path, games) : compile(name, null, shipped, scriptNotation(games));
    }

    public static MechanicsFile at(Path path, Notations games) {
        return read(path, scriptNotation(games));
    }

    /** The rules that the file at another path has now. */
    public MechanicsFile readFrom(Path other) {
        return read(other, notation);
    }

    /** Whether this is the file at a path, however that is spelt. */
    public boolean isAt(Path other) {
        try {
            return path != null && Files.isSameFile(path, other);
        } catch (IOException oneIsMissing) {
            return false;
        }
    }

    private static ScriptNotation scriptNotation(Notations games) {
        return games.all().stream()
                .filter(ScriptNotation.class::isInstance)
                .map(ScriptNotation.class::cast)
                .findFirst()
                .orElseThrow();
    }

    private static MechanicsFile read(Path path, ScriptNotation notation) {
        CharBuffer text = CharBuffer.allocate(CHARS_READ);
        try (TextInput input = TextInput.open(path)) {
            Reader reader = input.text();
            int count = 0;
            while (count >= 0 && text.hasRemaining()) {
                count = reader.read(text);
            }
        } catch (IOException e) {
            String reason =
                    Files.isDirectory(path) ? "it is a folder" : Files.exists(path) ? e.getMessage() : "it is gone";
            throw new IllegalArgumentException(PlainText.of("cannot read the rules in " + path + ": " + reason), e);
        }
        return compile(path.toString(), path, text.flip().toString(), notation);
    }

    private static MechanicsFile compile(String name, @Nullable Path path, String text, ScriptNotation notation) {
        GameScript script = notation.read(text);
        if (script.mechanics().text().length() > Limits.PUZZLESCRIPT_CHARS) {
            throw new IllegalArgumentException(
                    name + ": rules may have " + Limits.PUZZLESCRIPT_CHARS + " characters at most");
        }
        // A rule that would be ignored is an error here, as no finding could point into this file.
        List<GameScript.Fault> faults = script.faults().isEmpty() ? script.warnings() : script.faults();
        if (!faults.isEmpty()) {
            throw new IllegalArgumentException(PlainText.of(name + ":"
                    + Math.max(1, faults.get(0).line()) + ": " + faults.get(0).message()
                    + (faults.size() > 1 ? " (and " + (faults.size() - 1) + " more)" : "")));
        }
        return new MechanicsFile(name, path, notation, notation.rulesOf(text));
    }
}
