package dev.levelproof.pack.io;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** What a file is, going by its first bytes and never by its name. */
public enum FileKind {
    TEXT,

    GZIP,
    BZIP2,
    ZIP,
    TAR,
    /** 7z, RAR, xz and Zstandard: they may hold levels, but cannot be opened. */
    OTHER_ARCHIVE,

    BINARY;

    private static final int TAR_MAGIC_OFFSET = 257;

    public static FileKind of(byte[] head, @Nullable Charset stated) {
        String bytes = new String(head, StandardCharsets.ISO_8859_1);
        if (bytes.startsWith("\037\213")) {
            return GZIP;
        }
        if (bytes.startsWith("BZh") && bytes.startsWith("1AY&SY", 4)) {
            return BZIP2;
        }
        if (startsWithAny(bytes, "PK\3\4", "PK\5\6", "PK\7\10", "PK00PK")) {
            return ZIP;
        }
        if (bytes.startsWith("ustar", TAR_MAGIC_OFFSET) && bytes.indexOf(0) >= 0) {
            return TAR;
        }
        if (startsWithAny(bytes, "7z\274\257", "Rar!\032", "\3757zXZ", "(\265/\375")) {
            return OTHER_ARCHIVE;
        }
        return isBinary(Decoding.glimpse(head, stated)) ? BINARY : TEXT;
    }

    private static boolean startsWithAny(String bytes, String... signatures) {
        for (String signature : signatures) {
            if (bytes.startsWith(signature)) {
                return true;
            }
        }
        return false;
    }

    /** A few control characters do not cost a pack its levels, nor does the padding that DOS left at its end. */
    private static boolean isBinary(String text) {
        int end = text.length();
        while (end > 0 && (text.charAt(end - 1) == 0 || text.charAt(end - 1) == LineReader.DOS_END_OF_FILE)) {
            end--;
        }
        int controls = 0;
        for (int i = 0; i < end; i++) {
            char c = text.charAt(i);
            controls += c < ' ' && !Character.isWhitespace(c) ? 1 : 0;
        }
        if (text.contains("###\n") || text.contains("###\r")) {
            return controls * 3 > end;
        }
        return text.indexOf(0) >= 0 || controls * 20 > end;
    }
}
