package dev.levelproof.level;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.ref.WeakReference;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The rules of a game as a text, which any number of levels share. Stored levels and messages hold only its
 * hash. Equal texts are one object for as long as a level refers to it, so an engine may keep what it has compiled in a
 * {@link WeakHashMap} under this key.
 */
public final class Mechanics {
    private static final Map<Mechanics, WeakReference<Mechanics>> IN_USE = new WeakHashMap<>();

    private final String text;
    private final String hash;

    private Mechanics(String text) {
        this.text = text;
        try {
            this.hash = HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }

    /** This hashes the text, so call it once for a file and not for each level. */
    public static Mechanics of(String text) {
        Mechanics fresh = new Mechanics(text);
        synchronized (IN_USE) {
            WeakReference<Mechanics> reference = IN_USE.get(fresh);
            Mechanics known = reference == null ? null : reference.get();
            if (known != null) {
                return known;
            }
            IN_USE.put(fresh, new WeakReference<>(fresh));
            return fresh;
        }
    }

    public String text() {
        return text;
    }

    /** The SHA-256 of the text in UTF-8, in hexadecimal. Databases hold it, so the function must never change. */
    public String hash() {
        return hash;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Mechanics mechanics && hash.equals(mechanics.hash);
    }

    @Override
    public int hashCode() {
        return hash.hashCode();
    }

    @Override
    public String toString() {
        return hash;
    }
}
