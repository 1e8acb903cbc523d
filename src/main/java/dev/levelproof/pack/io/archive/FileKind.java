package dev.levelproof.pack.io.archive;

import java.nio.charset.StandardCharsets;

/** How a file is packed, going by its first bytes and never by its name. */
public enum FileKind {
    UNPACKED,

    GZIP,
    BZIP2,
    ZIP,
    TAR,
    /** 7z, RAR, xz and Zstandard: they may hold levels, but cannot be opened. */
    OTHER_ARCHIVE;

    private static final int TAR_MAGIC_OFFSET = 257;
    private static final int TAR_HEADER_SIZE = 512;

    public static FileKind of(byte[] head) {
        String bytes = new String(head, 0, Math.min(head.length, TAR_HEADER_SIZE), StandardCharsets.ISO_8859_1);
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
        return UNPACKED;
    }

    private static boolean startsWithAny(String bytes, String... signatures) {
        for (String signature : signatures) {
            if (bytes.startsWith(signature)) {
                return true;
            }
        }
        return false;
    }
}
