package dev.levelproof.pack.locate.text;

import dev.levelproof.pack.parse.text.Prose;
import dev.levelproof.pack.parse.text.ProseLine;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds a lost board in a pack without numbers. Where the same kinds of paragraph stand between all other boards, a gap
 * that has them twice has lost the board between. One gap of another shape ends the search.
 */
final class GapPattern {
    private static final String TITLE = "title line";
    private static final String COMMENT = "; line";
    private static final String OTHER = "other";
    private static final int LONGEST_TITLE = 60;
    private static final int FEWEST_EXAMPLES = 2;

    /** A level may have any number of these. */
    private static final Pattern MOVES = Pattern.compile("(?i).*(?:solution|snapshot|saved? ?game).*|[lurd\\d()]{6,}+");

    /** What heads or ends a part of a pack, and sentences. */
    private static final Pattern NO_TITLE = Pattern.compile("(?i)\\W*+(?:chapter|part|world|section|episode|set|bonus"
            + "|thanks?|copyright|(?:the )?end|eof)\\b.*|.*(?:\\blevels\\b|://|@|©).*|.*[.!:]|[#=*\\[(-].*");

    private record Paragraph(ProseLine first, ProseLine last, String kind) {}

    private final Prose header;
    private @Nullable Prose model;
    private List<String> usual = List.of();
    private int examples;
    private boolean irregular;

    GapPattern(Prose header) {
        this.header = header;
    }

    /** Takes each gap below a board in turn, and gives the places in it where a board is missing. */
    List<BoardBlock> in(Prose gap, Supplier<@Nullable TextGap> after) {
        if (irregular) {
            return List.of();
        }
        List<Paragraph> paragraphs = paragraphsOf(gap);
        List<String> kinds = kindsOf(paragraphs);
        if (!gap.isLast() && kinds.equals(usual) && model != null) {
            examples++;
            return List.of();
        }
        TextGap below = kinds.isEmpty() || kinds.contains(OTHER) ? null : after.get();
        Prose next = below == null ? null : below.prose();
        List<String> nextKinds = next == null ? List.of() : kindsOf(paragraphsOf(next));
        if (model == null) {
            boolean nextIsModel =
                    next != null && !next.isLast() && !nextKinds.isEmpty() && nextKinds.size() < kinds.size();
            model = nextIsModel ? next : gap;
            usual = nextIsModel ? nextKinds : kinds;
            irregular = usual.contains(OTHER) || usual.stream().noneMatch(GapPattern::namesLevel);
            if (irregular || !nextIsModel) {
                examples++;
                return List.of();
            }
        }
        int trailing = trailing(Objects.requireNonNull(model));
        int lost = repeats(kinds, gap.isLast() ? trailing : usual.size());
        boolean goesOn = next != null && repeats(nextKinds, next.isLast() ? trailing : usual.size()) == 0;
        // The first level's title is in the header, and the last level's notes are below it.
        int seen = examples + (goesOn ? 1 : 0) + (trailing < usual.size() || (next != null && !next.isLast()) ? 1 : 0);
        irregular = lost < 0;
        if (lost <= 0 || seen < FEWEST_EXAMPLES || (next != null && !goesOn)) {
            return List.of();
        }
        return IntStream.rangeClosed(1, lost)
                .map(copy -> copy * usual.size())
                .filter(end -> mayNameLevel(
                        paragraphs.get(trailing < usual.size() ? end - 1 : end).first()))
                .mapToObj(end -> trailing < usual.size()
                        ? LostBoards.below(paragraphs.get(end - 1).last())
                        : LostBoards.above(paragraphs.get(end).first()))
                .toList();
    }

    /** How many of the usual paragraphs are about the board above, and so also follow the last board. */
    private int trailing(Prose gap) {
        List<Paragraph> paragraphs = paragraphsOf(gap);
        List<String> heading = kindsOf(paragraphsOf(header));
        int last = usual.size() - 1;
        boolean attached = last == 0
                && gap.touchesAbove(0)
                && paragraphs.get(0).first().equals(gap.lines().get(0));
        boolean leads = !attached
                && !heading.isEmpty()
                && heading.get(heading.size() - 1).equals(usual.get(last))
                && (gap.touchesBoardBelow() || usual.get(last).startsWith(TITLE));
        return leads ? last : usual.size();
    }

    /** How often the usual paragraphs come before the first {@code rest} of them; -1 if the kinds are otherwise. */
    private int repeats(List<String> kinds, int rest) {
        boolean fits = kinds.size() >= rest
                && (kinds.size() - rest) % usual.size() == 0
                && IntStream.range(0, kinds.size()).allMatch(i -> kinds.get(i).equals(usual.get(i % usual.size())));
        return fits ? (kinds.size() - rest) / usual.size() : -1;
    }

    private static boolean mayNameLevel(ProseLine spare) {
        return spare.isNote() || !NO_TITLE.matcher(spare.text()).matches();
    }

    private static boolean namesLevel(String kind) {
        return kind.contains(ProseLine.TITLE) || kind.startsWith(COMMENT) || kind.contains(ProseLine.AUTHOR);
    }

    private static List<String> kindsOf(List<Paragraph> paragraphs) {
        return paragraphs.stream().map(Paragraph::kind).toList();
    }

    private static List<Paragraph> paragraphsOf(Prose prose) {
        List<Paragraph> paragraphs = new ArrayList<>();
        List<ProseLine> lines = prose.lines();
        for (int from = 0, to = 1; from < lines.size(); from = to++) {
            while (to < lines.size() && prose.continuesAbove(to)) {
                to++;
            }
            if (!isMoves(lines.get(from))) {
                String kind = lines.subList(from, to).stream()
                        .takeWhile(line -> !isMoves(line))
                        .map(line -> kindOf(line, prose))
                        .collect(Collectors.joining(", "));
                paragraphs.add(new Paragraph(lines.get(from), lines.get(to - 1), kind.contains(OTHER) ? OTHER : kind));
            }
        }
        return paragraphs;
    }

    private static boolean isMoves(ProseLine line) {
        return MOVES.matcher(line.text()).matches();
    }

    private static String kindOf(ProseLine line, Prose prose) {
        if (line.isNote() && !line.canBeTitle(prose.games())) {
            return line.key();
        }
        boolean title = line.text().length() <= LONGEST_TITLE && !line.isLabel() && line.canBeTitle(prose.games());
        return title ? line.semicolon() ? COMMENT : TITLE : OTHER;
    }
}
