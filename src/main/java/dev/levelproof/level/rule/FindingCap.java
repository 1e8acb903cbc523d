package dev.levelproof.level.rule;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Severity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Caps what one level reports. Findings are alike if they share rule, severity and excuse; the first hundred that are
 * alike stay, so whatever would fail a run still does.
 *
 * <p>The last that stays says how many were left out. That is in its message, and so in every output and stored run.
 */
public final class FindingCap {
    public static final int MOST_ALIKE = 100;

    private static final String ENDING = " more like this left out)";
    private static final Pattern LEFT_OUT = Pattern.compile(" \\((\\d{1,7})" + Pattern.quote(ENDING) + "$");

    private record Likeness(String rule, Severity severity, Finding.Excuse excuse) {
        static Likeness of(Finding finding) {
            return new Likeness(finding.rule(), finding.severity(), finding.excuse());
        }
    }

    private FindingCap() {}

    /** For findings that the policy has weighed, and that keep their order. */
    public static List<Finding> apply(List<Finding> findings) {
        if (findings.size() <= MOST_ALIKE) {
            return findings;
        }
        Map<Likeness, Long> totals =
                findings.stream().collect(Collectors.groupingBy(Likeness::of, Collectors.counting()));
        Map<Likeness, Integer> seen = new HashMap<>();
        List<Finding> kept = new ArrayList<>();
        for (Finding finding : findings) {
            Likeness likeness = Likeness.of(finding);
            int place = seen.merge(likeness, 1, Integer::sum);
            long leftOut = totals.getOrDefault(likeness, 0L) - MOST_ALIKE;
            if (place <= MOST_ALIKE) {
                kept.add(place == MOST_ALIKE && leftOut > 0 ? telling(finding, leftOut) : finding);
            }
        }
        return kept;
    }

    /** How many findings this one stands for: itself, and those that it says were left out. */
    public static int countOf(Finding finding) {
        if (!finding.message().endsWith(ENDING)) {
            return 1;
        }
        Matcher leftOut = LEFT_OUT.matcher(finding.message());
        return leftOut.find() ? 1 + Integer.parseInt(leftOut.group(1)) : 1;
    }

    private static Finding telling(Finding last, long leftOut) {
        String message = last.message() + " (" + leftOut + ENDING;
        return new Finding(
                last.rule(), last.severity(), message, last.cells(), last.line(), last.excuse(), last.solution());
    }
}
