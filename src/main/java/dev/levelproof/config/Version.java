package dev.levelproof.config;

import dev.levelproof.judge.engine.Engines;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Properties;

/**
 * What is running. The build writes it to a resource, which stays with the classes when they are unpacked or put into
 * another jar, as a manifest would not.
 */
public final class Version {
    private static final String UNKNOWN = "unknown";
    private static final Properties BUILD = load();

    private Version() {}

    /** The version in pom.xml. It is stored with runs, and the parts of one run must agree on it. */
    public static String number() {
        return fact(BUILD, "number");
    }

    /** The engines' versions are named too, because they decide what an older cache is still good for. */
    public static String describe() {
        return "levelproof " + label() + " (" + Engines.versions() + ", Java " + System.getProperty("java.version")
                + ")";
    }

    public static String label() {
        return label(BUILD);
    }

    /** The number, and the commit that the build was made from: many commits share one number. */
    public static String label(Properties build) {
        String number = fact(build, "number");
        String commit = fact(build, "commit");
        if (commit.equals(UNKNOWN)) {
            return number.equals(UNKNOWN) ? UNKNOWN : number + "+" + UNKNOWN;
        }
        return number + "+" + commit + (fact(build, "modified").equals("false") ? "" : ".modified");
    }

    /** The build leaves a placeholder as it is where it has no value for it. */
    private static String fact(Properties build, String key) {
        String value = build.getProperty(key, "");
        return value.isEmpty() || value.startsWith("${") ? UNKNOWN : value;
    }

    private static Properties load() {
        Properties build = new Properties();
        try (InputStream in = Version.class.getResourceAsStream("version.properties")) {
            if (in != null) {
                build.load(in);
            }
            return build;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
