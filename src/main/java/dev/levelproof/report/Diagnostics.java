package dev.levelproof.report;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Explanation;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Result;
import dev.levelproof.level.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Findings as a person reads them, in the terminal and wherever a CI system shows text. */
final class Diagnostics {
    private static final int MOST_CELLS_NAMED = 8;

    private Diagnostics() {}

    /** One line: {@code file:line: rule message [severity]}. */
    static String headline(Source source, Finding finding, Style style) {
        String excuse = switch (finding.excuse()) {
            case NONE -> "";
            case EXPECTED -> ", expected";
            case BASELINE -> ", in the baseline";
        };
        return style.bold(Text.printable(source.pack()) + ":" + Text.lineOf(source, finding) + ":") + " "
                + style.of(finding, finding.rule()) + " " + Text.printable(finding.message()) + " "
                + style.dim("[" + finding.severity().id() + excuse + "]") + "\n";
    }

    /** Each finding with the board and the cells at fault, and after those of the verdict, its explanation. */
    static String inFull(Result result, List<Finding> findings, Style style) {
        StringBuilder text = new StringBuilder();
        boolean drawn = false;
        boolean explained = false;
        for (Finding finding : findings) {
            if (!explained && !isAboutVerdict(result, finding)) {
                text.append(drawExplanation(result, drawn, style));
                explained = true;
            }
            text.append(headline(result.level().source(), finding, style));
            if (!finding.cells().isEmpty()) {
                text.append(BoardFrame.draw(result.level(), finding.cells(), style, mark -> style.of(finding, mark)));
                drawn = true;
            }
        }
        return text.append(explained ? "" : drawExplanation(result, drawn, style))
                .toString();
    }

    /** A finding's message, followed by the explanation where the finding is why the level is lost. */
    static String message(Result result, Finding finding) {
        List<String> parts = new ArrayList<>(List.of(Text.printable(finding.message())));
        if (isAboutVerdict(result, finding)) {
            parts.addAll(explanation(result));
        }
        return String.join("\n", parts);
    }

    private static boolean isAboutVerdict(Result result, Finding finding) {
        return result.outcome().findings().stream().anyMatch(own -> own.rule().equals(finding.rule()));
    }

    private static String drawExplanation(Result result, boolean boardDrawn, Style style) {
        Explanation explanation = result.outcome().explanation();
        if (explanation == null || result.findings().stream().noneMatch(f -> isAboutVerdict(result, f))) {
            return "";
        }
        StringBuilder text = new StringBuilder();
        List<Cell> cells = explanation.lostBoxes();
        if (cells.isEmpty() && explanation.repair() != null) {
            cells = List.of(explanation.repair().cell());
        }
        if (!boardDrawn && !cells.isEmpty()) {
            text.append(BoardFrame.draw(result.level(), cells, style, style::red));
        }
        for (String line : explanation(result)) {
            int colon = line.indexOf(':') + 1;
            text.append(" ".repeat(BoardFrame.GUTTER))
                    .append(style.dim(" = "))
                    .append(style.bold(line.substring(0, colon)))
                    .append(line.substring(colon))
                    .append('\n');
        }
        return text.toString();
    }

    private static List<String> explanation(Result result) {
        Explanation explanation = result.outcome().explanation();
        List<String> lines = new ArrayList<>();
        if (explanation != null && !explanation.lostBoxes().isEmpty()) {
            lines.add("why: " + describe(explanation.lostBoxes()));
        }
        if (explanation != null && explanation.repair() != null) {
            lines.add("fix: " + explanation.repair().describe() + ", and the level can be solved");
        }
        return lines;
    }

    private static String describe(List<Cell> lostBoxes) {
        if (lostBoxes.size() == 1) {
            return "the box at " + lostBoxes.get(0) + " is lost even with no other box on the board";
        }
        String named =
                lostBoxes.stream().limit(MOST_CELLS_NAMED).map(Cell::toString).collect(Collectors.joining(" "));
        int more = lostBoxes.size() - MOST_CELLS_NAMED;
        return "the boxes at " + named + (more > 0 ? " and " + more + " more" : "")
                + " cannot all reach goals, even with no other box on the board";
    }
}
