package dev.levelproof.edit;

import dev.levelproof.level.Level;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.pack.LevelStream;
import dev.levelproof.pack.PackFile;
import dev.levelproof.pack.PackFormat;
import dev.levelproof.pack.PackWriter;
import dev.levelproof.pack.Packs;
import dev.levelproof.pack.ReadOptions;
import dev.levelproof.pack.io.LineReader;
import dev.levelproof.pack.parse.value.JsonValues;
import dev.levelproof.pack.parse.value.SyntaxException;
import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.read.text.MoveLists;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The lines of a pack that have words which no level keeps, such as a preface, comments, saved games and unknown
 * elements. They are lost when the pack is written anew from its levels, and are found by doing just that in memory.
 *
 * @param first the number of the first such line
 */
public record UnreadText(int lines, int first) {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}\\p{So}]++");
    private static final Pattern RUN_LENGTH_ROW = Pattern.compile("[\\d\\s#@+$*.|()_pPbB-]*#[\\d\\s#@+$*.|()_pPbB-]*+");

    /** The markup of SLC that says nothing, or that is worked out again. */
    private static final Pattern SLC_FRAME = Pattern.compile("(?i)<\\?xml[^>]*+>|<L>[^<]*+</L>|</[\\w:.-]++>|&#?\\w++;"
            + "|<!\\[CDATA\\[|\\b(?:xmlns|xsi|(?:Max)?(?:Width|Height)\\b)[\\w:]*+\\s*+=\\s*+(?:\"[^\"]*+\"|'[^']*+')"
            + "|<(?:L|Title|Description|Email|Url)\\s*+(?:/>|>\\s*+(?=</))|\\b\\w++=(?:\"\"|'')");

    /** What {@code export} writes into the objects within a line. Other fields there are not read back. */
    private static final Set<String> INNER_KEYS =
            Set.of("pack", "index", "line", "key", "value", "title", "moves", "notes");

    /** Whether a file is small enough to be looked at. */
    public static boolean canBeFoundIn(Path file) throws IOException {
        return Files.size(file) <= PackEditor.MOST_BYTES;
    }

    /**
     * Empty if there are none, or the file is no pack that {@code export} may replace.
     *
     * @param format the one that it is written in; null for JSON Lines
     */
    public static Optional<UnreadText> in(Path file, @Nullable PackFormat format, ReadOptions options)
            throws IOException {
        if (!Files.isRegularFile(file) || Files.size(file) == 0) {
            return Optional.empty();
        }
        int[] lost = format == null
                ? inExportedLines(file, options)
                : canBeFoundIn(file) ? inPack(file, format, options) : new int[0];
        return Arrays.stream(lost).min().stream()
                .mapToObj(first -> new UnreadText(lost.length, first))
                .findFirst();
    }

    private static int[] inPack(Path file, PackFormat format, ReadOptions options) throws IOException {
        PackText text = new PackText(
                Files.readAllBytes(file), PackFile.of(file, options).charset());
        String[] lines = new String[text.lines() + 1];
        boolean xml = format == PackFormat.SLC;
        Arrays.setAll(
                lines,
                line -> line == 0
                        ? ""
                        : xml ? SLC_FRAME.matcher(text.line(line)).replaceAll(" ") : text.words(line));
        BitSet notes = new BitSet();
        StringWriter again = new StringWriter();
        try (LevelStream levels = Packs.openContent(file.toString(), text.bytes(), options);
                PackWriter writer = format.open(again, options.games())) {
            for (Level level = levels.next(); level != null; level = levels.next()) {
                if (!level.rows().isEmpty()) {
                    writer.write(level);
                    level.notes().stream().filter(note -> note.line() > 0).forEach(note -> notes.set(note.line()));
                    if (!xml) {
                        clearBoardAndMoves(level, text, lines);
                    }
                }
            }
        }
        Map<String, Integer> kept = new HashMap<>();
        wordsOf(again.toString()).forEach(word -> kept.merge(word, 1, Integer::sum));
        // Notes take their words first, so that a comment with the same words is the one that is named.
        IntStream.Builder lost = IntStream.builder();
        for (boolean ofNotes : new boolean[] {true, false}) {
            for (int line = 1; line < lines.length; line++) {
                if (notes.get(line) == ofNotes && !takeAll(wordsOf(lines[line]), kept)) {
                    lost.add(line);
                }
            }
        }
        return lost.build().toArray();
    }

    private static List<String> wordsOf(String text) {
        return WORD.matcher(text)
                .results()
                .map(word -> word.group().toLowerCase(Locale.ROOT))
                .toList();
    }

    private static boolean takeAll(List<String> words, Map<String, Integer> kept) {
        if (!words.stream().allMatch(word -> kept.getOrDefault(word, 0) > 0)) {
            return false;
        }
        words.forEach(word -> kept.merge(word, -1, Integer::sum));
        return true;
    }

    /** Rows and moves may be spelt anew, so of their lines only the headings and remarks count. */
    private static void clearBoardAndMoves(Level level, PackText text, String[] lines) {
        int top = level.source().line();
        int margin = level.source().margin();
        for (int row = 0; row < level.rows().size() && top + row < lines.length; row++) {
            String line = text.line(top + row);
            int remark = line.indexOf(';') < 0 ? line.length() : line.indexOf(';');
            if (margin >= 0) {
                remark = Math.min(remark, margin + level.rows().get(row).length());
            } else if (row > 0
                    && !RUN_LENGTH_ROW.matcher(line.substring(0, remark)).matches()) {
                break;
            }
            lines[top + row] = line.substring(remark);
        }
        for (StoredSolution solution : level.solutions()) {
            for (int at = solution.line(); at > 0 && at <= solution.lastLine(); at++) {
                String line = text.line(at);
                String moves = MoveLists.withoutRemark(line);
                lines[at] = line.strip().startsWith("::")
                        ? line
                        : moves.substring(0, moves.indexOf(':') + 1) + line.substring(moves.length());
            }
        }
    }

    private static int[] inExportedLines(Path file, ReadOptions options) throws IOException {
        IntStream.Builder lost = IntStream.builder();
        try (Reader in = new InputStreamReader(
                Files.newInputStream(file), PackFile.of(file, options).charset())) {
            LineReader lines = new LineReader(in);
            for (String line = lines.next(); line != null; line = lines.next()) {
                try {
                    Value record = new JsonValues(new StringReader(line), 0).tree();
                    if (Stream.of("source", "notes", "storedSolutions")
                            .map(record::get)
                            .anyMatch(UnreadText::hasOtherKey)) {
                        lost.add(lines.number());
                    }
                } catch (SyntaxException reportedAsALevel) {
                    // The export then fails on it.
                }
            }
        }
        return lost.build().toArray();
    }

    private static boolean hasOtherKey(Value value) {
        return !INNER_KEYS.containsAll(value.fields().keySet())
                || value.items().stream().anyMatch(UnreadText::hasOtherKey);
    }
}
