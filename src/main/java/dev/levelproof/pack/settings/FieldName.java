package dev.levelproof.pack.settings;

import java.util.Locale;

/** The name of a field. A nested field is named by its path, as in {@code meta.par}. */
public final class FieldName {
    private FieldName() {}

    /** What {@code maxMoves}, {@code max_moves} and {@code Max Moves} have in common. */
    public static String normal(String name) {
        StringBuilder plain = new StringBuilder(name.length());
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if (c != '_' && c != '-' && c != ' ') {
                plain.append(c);
            }
        }
        return plain.toString().toLowerCase(Locale.ROOT);
    }

    public static String within(String outer, String name) {
        return outer.isEmpty() ? name : outer + "." + name;
    }
}
