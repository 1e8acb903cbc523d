package dev.levelproof.edit;

import dev.levelproof.level.Level;
import dev.levelproof.level.notation.Notation;
import dev.levelproof.pack.LevelStream;
import dev.levelproof.pack.PackFile;
import dev.levelproof.pack.Packs;
import dev.levelproof.pack.ReadOptions;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Tells a plain text pack from other text that has boards in it. The text reader finds boards in anything, but only a
 * plain pack can take a new line: each board stands bare on lines of its own, and no {@link Syntax} surrounds it.
 */
public final class PlainPack {
    /** How much of a file shows its form, where it is to be replaced and not edited. */
    private static final int SAMPLE_BYTES = 1 << 20;

    /** What may stand left of a row: its indent, the quotes of a mail, or one symbol that pads the board. */
    private static final Pattern MARGIN = Pattern.compile("[\\s\\h>\\x{FEFF}]*+(?:([^\"'`/;|<\\[])\\1*+)?");

    /** A line of a run-length board, unlike one of separated cells: walls touch, are counted or stand alone. */
    private static final Pattern RUN_LENGTH =
            Pattern.compile("(?=.*(?:##|\\d[#(_-])|\\h*+[#_-]++\\h*+$)[\\s>\\x{FEFF}]*+[^,;\t=:\"'<\\[]++");

    private PlainPack() {}

    /** Whether a file is a plain pack that draws its boards in the symbols that {@code export} writes. */
    public static boolean isInUsualSymbols(Path file, ReadOptions options) throws IOException {
        PackFile form = PackFile.of(file, options);
        if (form.kind() != PackFile.Kind.TEXT) {
            return false;
        }
        PackText text;
        try (InputStream in = Files.newInputStream(file)) {
            text = new PackText(in.readNBytes(SAMPLE_BYTES), form.charset());
        }
        int[] usualAndOther = new int[2];
        Consumer<Level> tally = level -> {
            if (!hasUsualSymbols(level, text, options.games().of(level.game()))) {
                usualAndOther[1]++;
            } else if (level.faults().isEmpty() || String.join("", level.rows()).contains("##")) {
                usualAndOther[0]++;
            }
        };
        return otherForm(file.toString(), text, options, tally).isEmpty()
                && usualAndOther[0] > 0
                && usualAndOther[1] == 0;
    }

    /** What the text is, as in "it is XML or HTML", unless it is a plain pack. */
    static Optional<String> otherForm(String pack, PackText text, ReadOptions options) {
        return otherForm(pack, text, options, level -> {});
    }

    private static Optional<String> otherForm(String pack, PackText text, ReadOptions options, Consumer<Level> each) {
        BitSet boards = new BitSet();
        int firstNotBare = 0;
        SizeLines sizes = new SizeLines(text);
        try (LevelStream levels = Packs.openContent(pack, text.bytes(), options)) {
            for (Level level = levels.next(); level != null; level = levels.next()) {
                if (!level.rows().isEmpty()) {
                    each.accept(level);
                    sizes.meet(level);
                    linesOf(level, text).forEach(boards::set);
                    if (firstNotBare == 0 && !isBare(level, text)) {
                        firstNotBare = level.source().line();
                    }
                }
            }
        }
        int line = firstNotBare;
        return Syntax.of(pack, text, boards)
                .or(() -> line == 0
                        ? Optional.empty()
                        : Optional.of("its rows have separators, keys or quotes, as on line " + line))
                .or(sizes::sign);
    }

    private static IntStream linesOf(Level level, PackText text) {
        int top = level.source().line();
        int lines = level.source().margin() < 0 ? 1 : level.rows().size();
        return IntStream.range(top, Math.min(top + lines, text.lines() + 1));
    }

    private static boolean isBare(Level level, PackText text) {
        int margin = level.source().margin();
        return linesOf(level, text)
                .mapToObj(text::line)
                .allMatch(line -> margin < 0
                        ? RUN_LENGTH.matcher(line).matches()
                        : line.contains("\t")
                                || MARGIN.matcher(line.substring(0, Math.min(margin, line.length())))
                                        .matches());
    }

    /** A symbol that the level has and its lines lack came from a legend. */
    private static boolean hasUsualSymbols(Level level, PackText text, Notation notation) {
        String drawn = linesOf(level, text)
                .mapToObj(text::line)
                .collect(Collectors.joining())
                .replace('p', '@')
                .replace('P', '+')
                .replace('b', '$')
                .replace('B', '*');
        String symbols = notation.plainSymbols();
        return level.source().margin() < 0
                || String.join("", level.rows())
                        .chars()
                        .distinct()
                        .allMatch(symbol -> symbols.indexOf(symbol) < 0 || drawn.indexOf(symbol) >= 0);
    }
}
