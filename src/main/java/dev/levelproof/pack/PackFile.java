package dev.levelproof.pack;

import dev.levelproof.pack.io.PeekedStream;
import dev.levelproof.pack.io.TextInput;
import dev.levelproof.pack.io.archive.FileKind;
import dev.levelproof.pack.read.InputFormat;
import dev.levelproof.pack.read.onegame.PuzzleScriptFormat;
import dev.levelproof.pack.read.slc.SlcFormat;
import dev.levelproof.pack.read.text.TextFormat;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalInt;

/**
 * How a file stores its levels, for a program that edits it in place.
 *
 * @param charset as the reader takes it. It names the byte order, so a byte-order mark decodes as a character
 */
public record PackFile(Kind kind, Charset charset) {
    /** The formats whose notes and solutions stand on lines of their own, and all others, archives included. */
    public enum Kind {
        TEXT,
        SLC,
        /** A PuzzleScript game. */
        SCRIPT,
        OTHER
    }

    /** The first line of a pack whose bytes do not fit its encoding, and so would be lost if it were written anew. */
    public static OptionalInt undecodedLine(Path file, ReadOptions options) throws IOException {
        boolean xml = of(file, options).kind() == Kind.SLC;
        try (PeekedStream in = new PeekedStream(Files.newInputStream(file), false)) {
            if (FileKind.of(in.head()) != FileKind.UNPACKED) {
                return OptionalInt.empty();
            }
            TextInput text = new TextInput(file.toString(), in, options.encoding());
            (xml ? text.xml() : text.text()).transferTo(Writer.nullWriter());
            return text.undecoded().stream().mapToInt(TextInput.Undecoded::line).findFirst();
        }
    }

    public static PackFile of(Path file, ReadOptions options) throws IOException {
        try (PeekedStream in = new PeekedStream(Files.newInputStream(file), false)) {
            if (FileKind.of(in.head()) != FileKind.UNPACKED) {
                return new PackFile(Kind.OTHER, StandardCharsets.UTF_8);
            }
            TextInput text = new TextInput(file.toString(), in, options.encoding());
            InputFormat format = InputFormats.of(text.head());
            Kind kind = format instanceof TextFormat
                    ? Kind.TEXT
                    : format instanceof SlcFormat
                            ? Kind.SLC
                            : format instanceof PuzzleScriptFormat ? Kind.SCRIPT : Kind.OTHER;
            return new PackFile(kind, text.charset());
        }
    }
}
