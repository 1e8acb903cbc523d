package dev.levelproof.puzzlescript.language;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Splits a game's text into sections and lines, and sets its comments apart. Comments nest and may span lines. */
final class ScriptText {
    private static final Pattern UNDERLINE = Pattern.compile("=+");
    private static final Pattern WIDE_SPACE = Pattern.compile("[\\p{Z}\\x{FEFF}]");
    private static final Pattern RULE_MESSAGE = Pattern.compile("(?i)(?<=[\\s\\]>])message(?=\\s|$)");
    private static final String BYTE_ORDER_MARK = "\uFEFF";
    private static final String MESSAGE = "message";

    /** In these sections, a comment in the middle of a line hides the rest of it. */
    private static final Set<ScriptSection> ENDED_BY_COMMENT =
            Set.of(ScriptSection.PRELUDE, ScriptSection.RULES, ScriptSection.LEVELS);

    /** In these, a closing round bracket can be a symbol. Elsewhere one that closes nothing is passed over. */
    private static final Set<ScriptSection> WITH_SYMBOLS =
            Set.of(ScriptSection.OBJECTS, ScriptSection.LEGEND, ScriptSection.LEVELS);

    private final Map<ScriptSection, List<ScriptLine>> sections = new EnumMap<>(ScriptSection.class);
    private final Map<ScriptSection, Integer> headings = new EnumMap<>(ScriptSection.class);
    private final List<String> source;
    private final FaultLog faults;
    private final StringBuilder comment = new StringBuilder();
    private ScriptSection section = ScriptSection.PRELUDE;
    private int depth;
    private int commentLine;

    /** How many comments are open where the line that heads LEVELS starts. */
    private int depthAtLevels;

    ScriptText(String text, FaultLog faults) {
        this.source = (text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text)
                .lines()
                .toList();
        this.faults = faults;
        for (int index = 0; index < source.size(); index++) {
            place(scan(index + 1, WIDE_SPACE.matcher(source.get(index)).replaceAll(" ")));
        }
    }

    /** A section's lines, with the blank ones. */
    List<ScriptLine> allLines(ScriptSection wanted) {
        return sections.getOrDefault(wanted, List.of());
    }

    /** Those of a section's lines that say something. */
    List<ScriptLine> lines(ScriptSection wanted) {
        return allLines(wanted).stream().filter(line -> !line.text().isEmpty()).toList();
    }

    /** The line of a section's heading, or the last line if it has none. */
    int heading(ScriptSection wanted) {
        return headings.getOrDefault(wanted, Math.max(1, source.size()));
    }

    /** The fault of a comment that is never closed, and so hides the rest of the file. */
    Optional<ScriptRefusal> openComment() {
        return depth == 0
                ? Optional.empty()
                : Optional.of(ScriptRefusal.invalid(commentLine, "this comment is never closed", "end it with ')'"));
    }

    boolean hasLevels() {
        return headings.containsKey(ScriptSection.LEVELS);
    }

    /** The text above LEVELS, with the same line numbers. */
    String withoutLevels() {
        int end = hasLevels() ? heading(ScriptSection.LEVELS) - 1 : source.size();
        while (end > 0 && source.get(end - 1).chars().allMatch(c -> c == '=' || Character.isWhitespace(c))) {
            end--;
        }
        return String.join("\n", source.subList(0, end)) + "\n" + ")".repeat(depthAtLevels);
    }

    private void place(ScriptLine line) {
        Optional<ScriptSection> opened = ScriptSection.headedBy(line.text());
        if (opened.isPresent() && section != ScriptSection.LEVELS) {
            open(opened.get(), line.number());
            return;
        }
        if (!UNDERLINE.matcher(line.text()).matches()) {
            sections.computeIfAbsent(section, unused -> new ArrayList<>()).add(line);
        }
    }

    private void open(ScriptSection next, int line) {
        if (!next.follows(section)) {
            faults.add(ScriptRefusal.invalid(
                    line,
                    next + " is out of place",
                    "give OBJECTS, LEGEND, SOUNDS, COLLISIONLAYERS, RULES, WINCONDITIONS and LEVELS once each and in"
                            + " that order, even if some are empty"));
        }
        section = next;
        headings.putIfAbsent(next, line);
    }

    private ScriptLine scan(int number, String raw) {
        boolean blank = depth == 0 && raw.isBlank();
        if (section != ScriptSection.LEVELS) {
            depthAtLevels = depth;
        }
        StringBuilder text = new StringBuilder();
        List<ScriptLine.Comment> comments = new ArrayList<>();
        boolean ended = false;
        for (int at = 0; at < raw.length(); at++) {
            char symbol = raw.charAt(at);
            if (depth > 0) {
                readComment(symbol, comments);
            } else if (symbol == '(') {
                depth = 1;
                commentLine = number;
                ended |= !text.isEmpty() && ENDED_BY_COMMENT.contains(section);
                text.append(text.isEmpty() ? "" : " ");
            } else if (!ended && startsMessage(raw, at, text)) {
                text.append(MESSAGE);
                break;
            } else if (!ended && !isPassedOver(symbol, text)) {
                text.append(symbol);
            }
        }
        if (depth > 0) {
            comment.append('\n');
        }
        return new ScriptLine(number, text.toString().strip(), blank, List.copyOf(comments));
    }

    private boolean isPassedOver(char symbol, StringBuilder before) {
        return symbol == ')' ? !WITH_SYMBOLS.contains(section) : before.isEmpty() && Character.isWhitespace(symbol);
    }

    private void readComment(char symbol, List<ScriptLine.Comment> comments) {
        depth += symbol == '(' ? 1 : symbol == ')' ? -1 : 0;
        if (depth > 0) {
            comment.append(symbol);
        } else {
            comments.add(new ScriptLine.Comment(commentLine, comment.toString()));
            comment.setLength(0);
        }
    }

    /** A message takes the rest of its line, so a round bracket in it opens no comment. */
    private boolean startsMessage(String raw, int at, StringBuilder before) {
        if (!raw.regionMatches(true, at, MESSAGE, 0, MESSAGE.length())) {
            return false;
        }
        return section == ScriptSection.LEVELS
                ? before.isEmpty()
                : section == ScriptSection.RULES
                        && RULE_MESSAGE
                                .matcher(raw)
                                .useTransparentBounds(true)
                                .region(at, raw.length())
                                .lookingAt();
    }
}
