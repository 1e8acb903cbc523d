package dev.levelproof.report;

import dev.levelproof.judge.engine.Engines;
import dev.levelproof.judge.policy.Rules;
import dev.levelproof.level.Difficulty;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Result;
import dev.levelproof.level.SearchProgress;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Spot;
import dev.levelproof.level.Tries;
import dev.levelproof.level.Unit;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.rule.OptIn;
import java.io.IOException;
import java.io.Writer;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The terminal's format: a row for each level under its pack's name, each finding with its board, and a summary. */
public final class TextWriter implements ResultWriter {
    private static final int MOST_LEVELS_LISTED = 1000;
    private static final int MOST_LEVELS_DRAWN = 200;
    private static final String INDENT = " ".repeat(BoardFrame.GUTTER + 2);

    /** Which levels get a row. */
    public enum Show {
        /** Only those with a finding that nothing excuses. */
        FINDINGS,
        /** All of an ordinary run; in a very large one, after the first thousand, only those with findings. */
        AUTO,
        ALL,
        /** All, with their solutions. */
        SOLUTIONS
    }

    private final Writer out;
    private final Style style;
    private final Show show;
    private @Nullable String pack;
    private @Nullable Result latest;
    private boolean paragraphEnded = true;
    private long seen;
    private int drawn;

    public TextWriter(Writer out, Style style, Show show) {
        this.out = out;
        this.style = style;
        this.show = show;
    }

    @Override
    public void write(Result result) throws IOException {
        latest = result;
        seen++;
        if (show == Show.AUTO && seen == MOST_LEVELS_LISTED + 1) {
            endParagraph();
            print(style.dim("From here on, only levels with findings are listed; --show all lists every level.")
                    + "\n");
            pack = null;
        }
        boolean listsAll = show != Show.FINDINGS && (show != Show.AUTO || seen <= MOST_LEVELS_LISTED);
        List<Finding> findings = listsAll ? result.findings() : unexcused(result);
        if (listsAll || !findings.isEmpty()) {
            writeRow(result);
            writeRules(result.level());
            writeTries(result);
            if (show == Show.SOLUTIONS) {
                writeSolution(result.level(), result.outcome());
            }
            writeFindings(result, findings);
        }
    }

    @Override
    public void finish(Summary summary) throws IOException {
        // Whoever asks about one level wants to see its solution.
        if (show == Show.AUTO && seen == 1 && latest != null) {
            writeSolution(latest.level(), latest.outcome());
        }
        endParagraph();
        print(SummaryText.of(summary, style));
    }

    private static List<Finding> unexcused(Result result) {
        return result.findings().stream()
                .filter(finding -> finding.excuse() == Finding.Excuse.NONE)
                .toList();
    }

    private void writeRow(Result result) throws IOException {
        Level level = result.level();
        if (!level.source().pack().equals(pack)) {
            pack = level.source().pack();
            endParagraph();
            print(style.bold(Text.printable(pack)) + "\n");
        }
        String verdict = result.verdict().name();
        String row = style.dim(right(Integer.toString(level.source().index()), BoardFrame.GUTTER)) + "  "
                + style.of(result.verdict(), verdict) + " ".repeat(11 - verdict.length())
                + left(achievement(result.outcome()), 26) + left(rating(result.outcome()) + "  ", 14)
                + (level.title() == null ? "" : Text.printable(level.title()));
        print(row.stripTrailing() + "\n");
    }

    private void writeRules(Level level) throws IOException {
        String rules = Text.assumedRules(level);
        if (!rules.isEmpty()) {
            print(INDENT + style.dim("played with " + rules) + "\n");
        }
    }

    private void writeTries(Result result) throws IOException {
        Tries tries = result.tries();
        if (result.verdict() == Verdict.UNKNOWN && tries != null && tries.count() > 1) {
            print(INDENT + style.dim("tried: ") + Text.tries(tries) + "\n");
        }
    }

    private void writeFindings(Result result, List<Finding> findings) throws IOException {
        if (findings.isEmpty()) {
            return;
        }
        boolean acceptedLongAgo = findings.stream().allMatch(f -> f.excuse() == Finding.Excuse.BASELINE);
        if (acceptedLongAgo || (drawn >= MOST_LEVELS_DRAWN && show == Show.AUTO)) {
            for (Finding finding : findings) {
                print(Diagnostics.headline(result.level().source(), finding, style));
            }
            return;
        }
        drawn++;
        endParagraph();
        for (List<Finding> group : byBoard(findings)) {
            print(Diagnostics.inFull(result, group, style));
            for (Finding finding : group) {
                if (finding.solution() != null) {
                    print(style.dim(" ".repeat(BoardFrame.GUTTER) + " = ") + style.bold("moves: ") + finding.solution()
                            + "\n");
                }
            }
            endParagraph();
        }
    }

    /** What each rule of design marks has a meaning of its own, and so gets a board of its own. */
    private static Collection<List<Finding>> byBoard(List<Finding> findings) {
        Function<Finding, String> board = finding -> Rules.optInOf(finding.rule()) == OptIn.REVIEW
                        && !finding.cells().isEmpty()
                ? finding.rule()
                : "";
        return findings.stream()
                .collect(Collectors.groupingBy(board, LinkedHashMap::new, Collectors.toList()))
                .values();
    }

    private void writeSolution(Level level, Outcome outcome) throws IOException {
        Spot spot = outcome.bestSpot();
        if (spot != null) {
            print(INDENT + style.dim("best spot: ") + spot.cell() + ", " + Text.count(spot.kills(), "kill") + "\n");
        }
        Solution solution = outcome.solution();
        String text = solution == null ? "" : solution.text();
        if (!text.isEmpty()) {
            String label = Engines.of(level.game()).solutionNote().orElse("solution");
            print(INDENT + style.dim(label.toLowerCase(Locale.ROOT) + ": ") + text + "\n");
        }
    }

    private static String achievement(Outcome outcome) {
        SearchProgress progress = outcome.progress();
        return progress != null && progress.isMeasured()
                ? "  " + progress.nearness() + " "
                : length(outcome.solution());
    }

    /** A star marks a figure that is proved to be the least possible. */
    private static String length(@Nullable Solution solution) {
        if (solution == null) {
            return "";
        }
        List<Unit> units = solution.units();
        String figures = units.stream()
                .map(unit -> figure(solution.length(unit), unit, solution.optimal() == unit))
                .collect(Collectors.joining());
        // A single figure leaves room in the column for its bound.
        boolean showsBound = units.size() == 1 && solution.optimal() == null;
        return figures + (showsBound ? "(at least " + solution.lowerBound(units.get(0)) + ")" : "");
    }

    private static String figure(int count, Unit unit, boolean proved) {
        String[] words = Text.count(count, unit).split(" ", 2);
        return left(right(words[0], 4) + " " + words[1] + (proved ? "*" : ""), 12);
    }

    private static String rating(Outcome outcome) {
        Difficulty difficulty = outcome.difficulty();
        return difficulty == null
                ? ""
                : right(Double.toString(difficulty.score()), 4) + " "
                        + difficulty.band().id()
                        + (difficulty.caveat() == null ? "" : " (" + difficulty.caveat() + ")");
    }

    private static String left(String text, int width) {
        return text + " ".repeat(Math.max(0, width - text.length()));
    }

    private static String right(String text, int width) {
        return " ".repeat(Math.max(0, width - text.length())) + text;
    }

    private void print(String lines) throws IOException {
        out.write(lines);
        paragraphEnded = false;
    }

    private void endParagraph() throws IOException {
        if (!paragraphEnded) {
            out.write('\n');
            paragraphEnded = true;
        }
    }
}
