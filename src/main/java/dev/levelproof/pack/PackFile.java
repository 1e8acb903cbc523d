package dev.levelproof.pack;

import dev.levelproof.pack.draft.FileHead;
import dev.levelproof.pack.draft.InputFormat;
import dev.levelproof.pack.io.FileKind;
import dev.levelproof.pack.io.PeekedStream;
import dev.levelproof.pack.io.PeekedText;
import dev.levelproof.pack.io.TextDecoder;
import dev.levelproof.pack.slc.SlcFormat;
import dev.levelproof.pack.text.TextFormat;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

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
        OTHER
    }

    /** Reads the file to its end, since an encoding may show only late. */
    public static PackFile of(Path file, ReadOptions options) throws IOException {
        try (PeekedStream in = new PeekedStream(Files.newInputStream(file), false)) {
            if (FileKind.of(in.head()) != FileKind.UNPACKED) {
                return new PackFile(Kind.OTHER, StandardCharsets.UTF_8);
            }
            TextDecoder decoder = new TextDecoder(in, options.encoding());
            PeekedText text = new PeekedText(decoder, false);
            InputFormat format = InputFormats.of(new FileHead(file.toString(), text.head(), text.isWhole()));
            text.transferTo(Writer.nullWriter());
            Kind kind = format instanceof TextFormat ? Kind.TEXT : format instanceof SlcFormat ? Kind.SLC : Kind.OTHER;
            return new PackFile(kind, decoder.charset());
        }
    }
}
