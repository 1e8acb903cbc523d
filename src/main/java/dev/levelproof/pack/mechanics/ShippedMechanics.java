package dev.levelproof.pack.mechanics;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/** The files of rules that come with Levelproof. Each says in its first comment which variant it plays. */
public final class ShippedMechanics {
    /** For each name, the words that games use for such a variant. */
    private static final Map<String, String> WORDS = new LinkedHashMap<>();

    static {
        WORDS.put("sokoban", "sokoban");
        WORDS.put("chains", "chains?|multi ?push");
        WORDS.put("colours", "colou?r(?:s|ed)?");
        WORDS.put("ice", "ice|icy|slid(?:e|es|ing)|slippery");
        WORDS.put("keys", "keys?|locks?");
        WORDS.put("one-way", "one ?way|arrows?");
        WORDS.put("players", "(?:multi ?)?players|multi ?player|multiban|co ?op|twins?");
        WORDS.put("pulls", "pull(?:s|ing)?|pukoban");
        WORDS.put("switches", "switch(?:es)?|buttons?|plates?");
        WORDS.put("teleports", "teleport(?:s|ers?)?|portals?|warps?");
    }

    private static final Pattern OTHER_CELLS = Pattern.compile("(?i)\\b(?:hex(?:oban|agon|\\b)|trioban|triangular)");

    public static final List<String> NAMES = List.copyOf(WORDS.keySet());

    private ShippedMechanics() {}

    /** The text of the file with this name. */
    public static Optional<String> text(String name) {
        if (!NAMES.contains(name)) {
            return Optional.empty();
        }
        try (InputStream file = ShippedMechanics.class.getResourceAsStream(name + ".txt")) {
            return Optional.of(new String(Objects.requireNonNull(file, name).readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The title of one of the {@link #NAMES}, which is on its first line. */
    public static String title(String name) {
        return text(name).orElseThrow().lines().findFirst().orElseThrow().substring("title ".length());
    }

    /** Tells the user how to have levels of a variant played. */
    public static String advice(String variant) {
        if (!isOnSquares(variant)) {
            return "--mechanics plays other rules, but only on square cells";
        }
        List<String> names = suiting(variant);
        return names.size() == 1
                ? "try --mechanics " + names.get(0) + ", whose rules 'levelproof mechanics " + names.get(0) + "' shows"
                : "give its rules with --mechanics FILE, starting from those that 'levelproof mechanics' lists";
    }

    /** False for the variants whose cells are hexagons or triangles, which no file of rules can play. */
    public static boolean isOnSquares(String variant) {
        return !OTHER_CELLS.matcher(variant).find();
    }

    /** The files whose mechanics a variant's name speaks of, such as {@code ice} for "Slippery Sokoban". */
    public static List<String> suiting(String variant) {
        String words = variant.toLowerCase(Locale.ROOT).replaceAll("\\P{L}+", " ");
        return NAMES.stream()
                .skip(1)
                .filter(name -> Pattern.compile("\\b(?:" + WORDS.get(name) + ")\\b")
                        .matcher(words)
                        .find())
                .toList();
    }
}
