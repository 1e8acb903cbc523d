package dev.levelproof.edit;

import dev.levelproof.level.Level;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the counts by which a game reads its own file: the size of each board, or the number of levels at the top. */
final class SizeLines {
    private static final Pattern NUMBERS = Pattern.compile("\\d{1,6}(?:[\\h,x]++\\d{1,6})*+");

    private final PackText text;
    private int boards;
    private int sized;
    private int numbered;
    private int firstSize;

    SizeLines(PackText text) {
        this.text = text;
    }

    void meet(Level level) {
        int top = Math.min(level.source().line(), text.lines());
        int above = text.textAbove(top);
        List<Integer> numbers = above < top ? numbersOn(above) : List.of();
        // The width and the height may also have a line each.
        if (numbers.size() == 1 && above > 1 && numbersOn(above - 1).size() == 1) {
            numbers = List.of(numbersOn(above - 1).get(0), numbers.get(0));
        }
        int width = level.rows().stream().mapToInt(String::length).max().orElse(0);
        int height = level.rows().size();
        boards++;
        if ((numbers.size() > 1 && numbers.contains(height) && numbers.stream().anyMatch(n -> n >= width))
                || (numbers.equals(List.of(height)) && height != boards)) {
            firstSize = sized++ == 0 ? above : firstSize;
        }
        numbered += numbers.size() == 1 ? 1 : 0;
    }

    /** What shows that the boards that were met stand in such a file. */
    Optional<String> sign() {
        // One number above a single board is more likely its title.
        if (sized == boards && (boards > 1 || numbered == 0) && sized > 0) {
            return Optional.of("line " + firstSize + " gives a board's size, as in a game's own file");
        }
        return boards > 1 && numbered < boards && numbersOn(1).equals(List.of(boards))
                ? Optional.of("line 1 counts its levels, as in a game's own file")
                : Optional.empty();
    }

    private List<Integer> numbersOn(int line) {
        String words = text.line(line).replace("\uFEFF", "").strip();
        return NUMBERS.matcher(words).matches()
                ? Stream.of(words.split("\\D++", -1)).map(Integer::valueOf).toList()
                : List.of();
    }
}
