package dev.levelproof.pack.locate.text;

import dev.levelproof.pack.io.PlainText;
import dev.levelproof.pack.parse.text.Prose;
import dev.levelproof.pack.parse.text.ProseLine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the levels whose boards are gone, by the pattern of their pack: its levels are numbered, or each has the same
 * notes, and one gap has two such headings. Failing that, {@link BegunBoards} or the {@link GapPattern} may show one.
 */
final class LostBoards {
    /** A paragraph with one of these is about one level. */
    private static final Set<String> OF_ONE_LEVEL = Set.of(ProseLine.TITLE, "id", "par", "limit");

    private final List<Label> inHeader;
    private final GapPattern pattern;

    /** A line that numbers a level, such as {@code ; 12}. {@code series} is what stands before the number. */
    private record Label(ProseLine line, String series, long number, boolean bare) {
        private static final Pattern PARTS = Pattern.compile("(\\D*+)(\\d{1,18})(.*+)");

        /** The numbered heading of a Markdown document. */
        private static final Pattern SECTION = Pattern.compile("#+ \\d+\\.");

        static List<Label> in(Prose prose) {
            List<Label> labels = new ArrayList<>();
            for (ProseLine line : prose.lines()) {
                Matcher parts = PARTS.matcher(line.text());
                if (line.isLabel()
                        && parts.matches()
                        && !SECTION.matcher(line.text()).lookingAt()) {
                    String series = (line.semicolon() ? ";" : "") + parts.group(1);
                    labels.add(new Label(
                            line,
                            series,
                            Long.parseLong(parts.group(2)),
                            parts.group(3).isEmpty()));
                }
            }
            return labels;
        }

        boolean follows(Label other) {
            return series.equals(other.series) && number == other.number + 1;
        }
    }

    /** A paragraph about one level, and the keys of its notes. */
    private record Heading(int from, int to, List<String> keys) {
        static List<Heading> in(Prose prose) {
            List<Heading> headings = new ArrayList<>();
            for (int from = 0, to = 1; from < prose.lines().size(); from = to++) {
                while (to < prose.lines().size() && prose.touchesAbove(to)) {
                    to++;
                }
                List<String> keys = prose.lines().subList(from, to).stream()
                        .filter(ProseLine::isNote)
                        .map(ProseLine::key)
                        .distinct()
                        .toList();
                if (!Collections.disjoint(keys, OF_ONE_LEVEL)) {
                    headings.add(new Heading(from, to, keys));
                }
            }
            return headings;
        }
    }

    LostBoards(TextGap header) {
        this.inHeader = Label.in(header.prose());
        this.pattern = new GapPattern(header.prose());
    }

    /** The places in a gap where a board is missing. {@code before} is the gap above, unless this is the header. */
    List<BoardBlock> in(TextGap gap, @Nullable TextGap before, Supplier<@Nullable TextGap> after) {
        Prose prose = gap.prose();
        if (prose.overflowed() || (before == null && gap.board() == null)) {
            return List.of();
        }
        List<BoardBlock> lost = List.of();
        if (prose.lines().size() > 1 || gap.board() == null) {
            lost = before == null ? atStart() : byNumbers(prose, before.prose());
            lost = lost.isEmpty() && before != null ? byNotes(prose, before.prose()) : lost;
        }
        if (!lost.isEmpty() || before == null) {
            return lost;
        }
        List<BoardBlock> begun = BegunBoards.in(gap, before, after);
        if (begun.isEmpty()) {
            return pattern.in(prose, after);
        }
        return isNumberedOn(prose, before.prose()) ? List.of() : begun;
    }

    /** Where the numbers go on as they should, the rest is decoration. */
    private static boolean isNumberedOn(Prose prose, Prose before) {
        List<Label> earlier = Label.in(before);
        return !prose.isLast()
                && !earlier.isEmpty()
                && Label.in(prose).stream().anyMatch(label -> label.follows(earlier.get(earlier.size() - 1)));
    }

    /** A header may also have a table of contents or a numbered list, whose lines touch or are sentences. */
    private List<BoardBlock> atStart() {
        if (inHeader.size() != 2) {
            return List.of();
        }
        Label first = inHeader.get(0);
        boolean heads = first.number() <= 1 && (first.bare() || !first.series().isEmpty());
        return heads
                        && inHeader.get(1).follows(first)
                        && !first.line().touches(inHeader.get(1).line())
                ? List.of(below(first.line()))
                : List.of();
    }

    private List<BoardBlock> byNumbers(Prose prose, Prose before) {
        List<Label> labels = Label.in(prose);
        List<Label> earlier = labels.isEmpty() ? labels : Label.in(before);
        List<Label> run = new ArrayList<>();
        for (Label label : labels) {
            // Where titles follow their boards, the first of them starts the count.
            boolean next = !run.isEmpty()
                    ? label.follows(run.get(run.size() - 1))
                    : earlier.isEmpty()
                            ? before.isFileHeader()
                                    && label.number() <= 1
                                    && label.line().semicolon()
                            : label.follows(earlier.get(earlier.size() - 1));
            if (next) {
                run.add(label);
            }
        }
        if (run.isEmpty()) {
            return List.of();
        }
        boolean above = inHeader.stream()
                .anyMatch(label -> label.series().equals(run.get(0).series()));
        List<Label> spare = above ? run.subList(0, run.size() - (prose.isLast() ? 0 : 1)) : run.subList(1, run.size());
        return spare.stream()
                .map(label -> above ? below(label.line()) : above(label.line()))
                .toList();
    }

    private static List<BoardBlock> byNotes(Prose prose, Prose before) {
        List<Heading> headings = Heading.in(prose);
        if (headings.isEmpty() || (headings.size() == 1 && !prose.isLast())) {
            return List.of();
        }
        List<Heading> earlier = Heading.in(before);
        List<String> keys = headings.get(0).keys();
        boolean clingsAbove = prose.touchesAbove(headings.get(0).from());
        boolean clingsBelow =
                headings.get(headings.size() - 1).to() == prose.lines().size() && prose.touchesBoardBelow();
        Heading habit = earlier.isEmpty() ? null : earlier.get(earlier.size() - 1);
        boolean usual = habit != null && habit.keys().equals(keys);
        if ((clingsAbove && clingsBelow)
                || !(usual || (before.isFileHeader() && clingsAbove))
                || headings.stream().anyMatch(heading -> !heading.keys().equals(keys))) {
            return List.of();
        }
        boolean above = !clingsAbove
                && habit != null
                && habit.to() == before.lines().size()
                && (before.touchesBoardBelow() || !prose.isLast());
        List<Heading> spare = above
                ? headings.subList(0, headings.size() - (prose.isLast() ? 0 : 1))
                : headings.subList(1, headings.size());
        return spare.stream()
                .map(heading -> above
                        ? below(prose.lines().get(heading.to() - 1))
                        : above(prose.lines().get(heading.from())))
                .toList();
    }

    static BoardBlock below(ProseLine heading) {
        return BoardBlock.missing(heading.lastLine() + 1, heading.lastLine(), noBoard(heading));
    }

    static BoardBlock above(ProseLine heading) {
        return BoardBlock.missing(heading.firstLine(), heading.firstLine() - 1, noBoard(heading));
    }

    private static BoardBlock.Loss noBoard(ProseLine heading) {
        return new BoardBlock.Loss(
                heading.firstLine(),
                "'" + PlainText.title(heading.text()) + "' stands for a level, as such lines do elsewhere in this pack,"
                        + " but has no board that can be read; draw one, or start the line with '::'");
    }
}
