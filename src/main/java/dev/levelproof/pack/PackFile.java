package dev.levelproof.pack;

import dev.levelproof.pack.io.FileHead;
import dev.levelproof.pack.io.PeekedStream;
import dev.levelproof.pack.io.TextInput;
import dev.levelproof.pack.io.archive.FileKind;
import dev.levelproof.pack.read.InputFormat;
import dev.levelproof.pack.read.ldtk.LdtkFormat;
import dev.levelproof.pack.read.onegame.PuzzleScriptFormat;
import dev.levelproof.pack.read.slc.SlcFormat;
import dev.levelproof.pack.read.text.TextFormat;
import dev.levelproof.pack.read.tiled.TiledFormat;
import dev.levelproof.pack.read.value.JsonFormat;
import dev.levelproof.pack.read.value.JsonLinesFormat;
import dev.levelproof.pack.read.value.YamlFormat;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.OptionalInt;

/**
 * How a file stores its levels, for a program that edits it in place.
 *
 * @param charset as the reader takes it. It names the byte order, so a byte-order mark decodes as a character
 */
public record PackFile(Kind kind, Charset charset) {
    private static final Map<Class<?>, Kind> KINDS = Map.of(
            TextFormat.class, Kind.TEXT,
            SlcFormat.class, Kind.SLC,
            PuzzleScriptFormat.class, Kind.SCRIPT,
            JsonFormat.class, Kind.JSON,
            JsonLinesFormat.class, Kind.JSON_LINES,
            YamlFormat.class, Kind.YAML,
            LdtkFormat.class, Kind.LDTK);

    /** The formats that an editor tells apart, and all others, archives included. */
    public enum Kind {
        TEXT,
        SLC,
        /** A PuzzleScript game. */
        SCRIPT,
        JSON,
        JSON_LINES,
        YAML,
        TMX,
        TILED_JSON,
        LDTK,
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
            return new PackFile(kindOf(text.head()), text.charset());
        }
    }

    private static Kind kindOf(FileHead head) {
        InputFormat format = InputFormats.of(head);
        if (format instanceof TiledFormat) {
            return head.startsWith("<") ? Kind.TMX : Kind.TILED_JSON;
        }
        if (format instanceof SlcFormat && !SlcFormat.hasElementsOfSlc(head)) {
            return Kind.OTHER;
        }
        return KINDS.getOrDefault(format.getClass(), Kind.OTHER);
    }
}
