package dev.levelproof.report.diff;

import dev.levelproof.level.FailOn;
import dev.levelproof.level.Finding;
import dev.levelproof.report.Style;
import dev.levelproof.report.Text;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A diff as a pull request's comment, with the changes that fail first. */
final class MarkdownDiff {
    /** GitHub refuses a comment of more than 65,536 characters. */
    private static final int MOST_CHARACTERS = 60_000;

    /** What could start markup or a link. A dot or a colon does so only with something straight after it. */
    private static final Pattern MARKUP = Pattern.compile("[\\\\`*_\\[\\]<>&|~$!]|:(?=[^\\s\\d])|(?<=www)\\.");

    /** What would notify a user or link an issue. A backslash does not stop that; a zero-width space does. */
    private static final Pattern MENTION = Pattern.compile("[@#](?=\\w)");

    private MarkdownDiff() {}

    static String of(List<Change> changes, FailOn failOn) {
        boolean fails = changes.stream().anyMatch(change -> change.fails(failOn));
        StringBuilder text = new StringBuilder("### Levelproof " + (fails ? "failed" : "passed") + ": "
                + DiffFormat.totals(changes) + "; " + DiffFormat.newFindings(changes) + "\n");
        if (changes.isEmpty()) {
            return text.toString();
        }
        text.append("\n| Level | Where | Change | New findings |\n|---|---|---|---|\n");
        List<Change> ordered = changes.stream()
                .sorted(Comparator.comparing(change -> !change.fails(failOn)))
                .toList();
        for (int shown = 0; shown < ordered.size(); shown++) {
            String row = row(ordered.get(shown));
            if (text.length() + row.length() > MOST_CHARACTERS) {
                return text + "\n" + Text.count(ordered.size() - shown, "more change") + " did not fit here.\n";
            }
            text.append(row);
        }
        for (Change change : ordered) {
            String picture = picture(change, change.fails(failOn));
            if (text.length() + picture.length() > MOST_CHARACTERS) {
                return text + "\nThe other edits did not fit here.\n";
            }
            text.append(picture);
        }
        return text.toString();
    }

    /** No row of a drawing starts with a backtick, so none can end its fence. Only what fails is unfolded. */
    private static String picture(Change change, boolean fails) {
        String drawing = change.drawing(Style.PLAIN);
        Snapshot level = change.level();
        return drawing.isEmpty()
                ? ""
                : "\n<details" + (fails ? " open" : "") + "><summary>The edit of level " + level.index()
                        + "</summary>\n\n" + escape(Text.name(level.index(), level.title()) + " in " + level.pack())
                        + "\n\n```text\n" + drawing + "```\n\n</details>\n";
    }

    private static String row(Change change) {
        Stream<String> findings = change.newFindings().stream().map(MarkdownDiff::finding);
        Snapshot level = change.level();
        List<String> cells = List.of(
                escape(Text.name(level.index(), level.title())),
                escape(level.pack() + ":" + level.line()),
                escape(change.sentence()),
                Stream.concat(findings, change.advice().stream().map(MarkdownDiff::escape))
                        .collect(Collectors.joining("<br>")));
        return "| " + String.join(" | ", cells) + " |\n";
    }

    private static String finding(Finding finding) {
        return "**" + escape(finding.rule()) + "** (" + finding.severity().id() + "): " + escape(finding.message());
    }

    private static String escape(String text) {
        String plain = MARKUP.matcher(Text.printable(text)).replaceAll("\\\\$0");
        return MENTION.matcher(plain).replaceAll("$0&#8203;");
    }
}
