package dev.levelproof.pack;

import dev.levelproof.level.notation.Notations;
import dev.levelproof.pack.write.SlcWriter;
import dev.levelproof.pack.write.TextPackWriter;
import java.io.Writer;

/** The formats that packs can be written in. Each keeps titles, notes, solutions and the game. */
public enum PackFormat {
    /** A title line above each board, and solutions as move lists below it. */
    SOK,
    /** A {@code ;} line above each board, and solutions likewise. */
    XSB,
    /** XML, which declares itself to be UTF-8. */
    SLC;

    public PackWriter open(Writer out, Notations games) {
        return new PackWriter(
                this == SLC ? new SlcWriter(out, games) : new TextPackWriter(out, /* xsb= */ this == XSB, games),
                games);
    }
}
