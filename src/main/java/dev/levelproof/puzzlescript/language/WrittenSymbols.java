package dev.levelproof.puzzlescript.language;

import java.util.List;
import java.util.stream.Stream;

/** Finds the letter case in which a game writes its symbols, which the compiler does not keep. */
public final class WrittenSymbols {
    private WrittenSymbols() {}

    /** The single characters that name an object or an entry of the legend, or stand in a level. The text compiles. */
    public static List<String> of(String source) {
        ScriptText text = new ScriptText(source, new FaultLog());
        Stream<String> objects = text.lines(ScriptSection.OBJECTS).stream().flatMap(line -> line.words().stream());
        Stream<String> entries = text.lines(ScriptSection.LEGEND).stream()
                .map(line -> line.text()
                        .substring(0, Math.max(0, line.text().indexOf('=', 1)))
                        .strip());
        Stream<String> cells = text.lines(ScriptSection.LEVELS).stream()
                .map(ScriptLine::text)
                .filter(row -> !row.equals("message"))
                .flatMap(row -> row.codePoints().distinct().mapToObj(Character::toString));
        return Stream.concat(entries, Stream.concat(objects, cells))
                .filter(word -> word.codePointCount(0, word.length()) == 1)
                .distinct()
                .toList();
    }
}
