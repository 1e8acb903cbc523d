package dev.levelproof.report;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Explanation;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Result;
import dev.levelproof.level.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Findings as a person reads them, in the terminal and wherever a CI system shows text. */
final class Diagnostics {
    private static final int MOST_CELLS_NAMED = 8;

    private Diagnostics() {}

    static String headline(Source source, Finding finding, Style style) {
        return Text.headline(source.pack(), Text.lineOf(source, finding), finding, style);
    }

    /** A line for each finding, then the board with all the cells at fault, then why the level is lost. */
    static String inFull(Result result, List<Finding> findings, Style style) {
        StringBuilder text = new StringBuilder();
        List<Cell> cells = new ArrayList<>();
        Finding gravest = findings.get(0);
        for (Finding finding : findings) {
            text.append(headline(result.level().source(), finding, style));
            if (!finding.cells().isEmpty()
                    && (cells.isEmpty() || finding.severity().compareTo(gravest.severity()) > 0)) {
                gravest = finding;
            }
            cells.addAll(finding.cells());
        }
        Explanation explanation = result.outcome().explanation();
        boolean explains = explanation != null && findings.stream().anyMatch(own -> isAboutVerdict(result, own));
        if (explanation != null && explains && cells.isEmpty()) {
            cells.addAll(explanation.cellsAtFault());
        }
        if (!cells.isEmpty() || explains) {
            Finding colour = gravest;
            text.append(BoardFrame.draw(result.level(), cells, style, mark -> style.of(colour, mark)));
        }
        for (String line : explains ? explanation(result) : List.<String>of()) {
            text.append(BoardFrame.footnote(line, style));
        }
        return text.toString();
    }

    /** A finding's message, followed by the explanation if it is the first of those that lose the level. */
    static String message(Result result, Finding finding) {
        List<String> parts = new ArrayList<>(List.of(Text.printable(finding.message())));
        Optional<Finding> first = result.findings().stream()
                .filter(own -> isAboutVerdict(result, own))
                .findFirst();
        if (first.equals(Optional.of(finding))) {
            parts.addAll(explanation(result));
        }
        return String.join("\n", parts);
    }

    private static boolean isAboutVerdict(Result result, Finding finding) {
        return result.outcome().findings().stream().anyMatch(own -> own.rule().equals(finding.rule()));
    }

    static List<String> explanation(Result result) {
        Explanation explanation = result.outcome().explanation();
        List<String> lines = new ArrayList<>();
        if (explanation != null && !explanation.cellsAtFault().isEmpty()) {
            lines.add("why: " + describe(explanation));
        }
        if (explanation != null && explanation.repair() != null) {
            lines.add("fix: " + explanation.repair().describe() + ", and the level can be solved");
        }
        return lines;
    }

    private static String describe(Explanation explanation) {
        List<Cell> cells = explanation.cellsAtFault();
        int more = cells.size() - MOST_CELLS_NAMED;
        String named =
                cells.stream().limit(MOST_CELLS_NAMED).map(Cell::toString).collect(Collectors.joining(" "))
                        + (more > 0 ? " and " + more + " more" : "");
        if (!explanation.lostBoxes().isEmpty()) {
            return cells.size() == 1
                    ? "the box at " + named + " is lost even with no other box on the board"
                    : "the boxes at " + named + " cannot all reach goals, even with no other box on the board";
        }
        if (!explanation.lostGoals().isEmpty()) {
            return cells.size() == 1
                    ? "no box can reach the goal at " + named
                    : "the goals at " + named + " cannot all be filled, whichever boxes are used";
        }
        return "the room of " + named + " cannot get boxes on its goals and nowhere else without causing a deadlock";
    }
}
