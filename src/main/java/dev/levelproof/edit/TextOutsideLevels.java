package dev.levelproof.edit;

import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.pack.LevelStream;
import dev.levelproof.pack.PackFile;
import dev.levelproof.pack.Packs;
import dev.levelproof.pack.ReadOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The lines of a pack whose words belong to no level, such as its preface, comments and saved games. They are lost when
 * the pack is written anew from its levels.
 *
 * @param first the number of the first such line
 */
public record TextOutsideLevels(int lines, int first) {
    private static final Pattern WORDS = Pattern.compile("\\p{L}");

    /** The markup of SLC whose text no level has. */
    private static final Pattern SLC_REMARK = Pattern.compile("<!--|<(?:Description|Email|Url)>(?!\\s*+</)");

    /** Empty if there are none, or the file is not a pack whose lines can be told apart. */
    public static Optional<TextOutsideLevels> in(Path file, ReadOptions options) throws IOException {
        if (!Files.isRegularFile(file) || Files.size(file) > PackEditor.MOST_BYTES) {
            return Optional.empty();
        }
        PackFile form = PackFile.of(file, options);
        if (form.kind() != PackFile.Kind.TEXT && form.kind() != PackFile.Kind.SLC) {
            return Optional.empty();
        }
        PackText text = new PackText(Files.readAllBytes(file), form.charset());
        int[] loose = form.kind() == PackFile.Kind.SLC
                ? IntStream.rangeClosed(1, text.lines())
                        .filter(line -> SLC_REMARK.matcher(text.line(line)).find())
                        .toArray()
                : inText(file.toString(), text, options);
        return loose.length == 0 ? Optional.empty() : Optional.of(new TextOutsideLevels(loose.length, loose[0]));
    }

    private static int[] inText(String pack, PackText text, ReadOptions options) {
        BitSet owned = new BitSet();
        Set<String> words = new HashSet<>(Set.of(""));
        try (LevelStream levels = Packs.openContent(pack, text.bytes(), options)) {
            for (Level level = levels.next(); level != null; level = levels.next()) {
                int top = level.source().line();
                owned.set(
                        top,
                        top + (level.source().margin() < 0 ? 1 : level.rows().size()));
                words.add(level.title() == null ? "" : level.title());
                own(level.notes(), owned, words);
                for (StoredSolution solution : level.solutions()) {
                    owned.set(solution.line(), solution.lastLine() + 1);
                    words.add(solution.title());
                    own(solution.notes(), owned, words);
                }
            }
        }
        return IntStream.rangeClosed(1, text.lines())
                .filter(line ->
                        !owned.get(line) && WORDS.matcher(text.line(line)).find())
                .filter(line -> !words.contains(text.words(line)))
                .toArray();
    }

    private static void own(List<Note> notes, BitSet owned, Set<String> words) {
        for (Note note : notes) {
            owned.set(note.line());
            note.value().lines().forEach(words::add);
        }
    }
}
