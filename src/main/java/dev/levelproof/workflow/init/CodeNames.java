package dev.levelproof.workflow.init;

import dev.levelproof.level.notation.Sketch;
import dev.levelproof.level.notation.TokenNames;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a game's code and comments call its tokens, as in {@code BOX_ON_GOAL = 5}, {@code case 'x': return WALL} or
 * {@code // 2: crate}. A token that is called several things has no name.
 */
final class CodeNames {
    private static final long LARGEST_FILE = 256 << 10;
    private static final long MOST_BYTES = 4 << 20;
    private static final Set<String> ENDINGS = Set.of(
            "c cc cpp cs dart gd go h hpp hs java js jsx kt lua md php py rb rs scala swift ts tsx vue".split(" ", -1));
    private static final String TOKEN = "(?:['\"`](?<sign>[^\\s'\"\\\\])['\"`]|\\b(?<number>\\d{1,3})\\b(?!\\.\\d))";

    /** Constants only, since a variable such as {@code boxes = 0} names no token. */
    private static final Pattern NAME_FIRST =
            Pattern.compile("\\b(?<name>[A-Z][A-Za-z_]{2,40})(?:: ?\\w{1,9})? {0,20}[=:(] {0,4}" + TOKEN);

    private static final Pattern TOKEN_FIRST = Pattern.compile("(?<![\\w.\\[]|[=<>+-] )" + TOKEN
            + " {0,4}(?:[=-]>|[=:-]|to) {0,4}(?:return )?(?:\\w{1,20}(?:\\.|::))?"
            + "(?<name>[A-Za-z_]{3,40}(?: (?:on|in|at)(?: a| the)? [A-Za-z]{3,20})?)\\b(?![.(\\[])");

    private final List<String> files;
    private @Nullable Map<String, String> names;

    CodeNames(List<String> files) {
        this.files = files;
    }

    /** A map's numbers are its editor's, and have nothing to do with the game's constants. */
    Sketch addTo(Sketch sketch) {
        if (names == null) {
            names = gather();
        }
        return sketch.layered() ? sketch : new Sketch(sketch.rows(), names, false);
    }

    private Map<String, String> gather() {
        Map<String, Map<Character, String>> found = new HashMap<>();
        long left = MOST_BYTES;
        for (String file : files) {
            long length = new File(file).length();
            if (ENDINGS.contains(LevelSigns.endingOf(file)) && length > 0 && length <= Math.min(left, LARGEST_FILE)) {
                left -= length;
                String text = textOf(file);
                gather(NAME_FIRST, text, found);
                gather(TOKEN_FIRST, text, found);
            }
        }
        Map<String, String> sure = new HashMap<>();
        found.forEach((token, meanings) -> {
            if (meanings.size() == 1) {
                sure.put(token, meanings.values().iterator().next());
            }
        });
        return sure;
    }

    private static void gather(Pattern pattern, String text, Map<String, Map<Character, String>> found) {
        for (var match = pattern.matcher(text); match.find(); ) {
            String name = match.group("name");
            Character meaning = TokenNames.meaningOf(name);
            if (meaning != null
                    && !name.matches("(?i).*(?:size|width|height|count|max|min|num|speed|key|_[xy]\\b).*")) {
                String token = match.group("sign") != null ? match.group("sign") : match.group("number");
                found.computeIfAbsent(token, first -> new HashMap<>()).putIfAbsent(meaning, name);
            }
        }
    }

    private static String textOf(String file) {
        try {
            return new String(Files.readAllBytes(Path.of(file)), StandardCharsets.UTF_8);
        } catch (IOException gone) {
            return "";
        }
    }
}
