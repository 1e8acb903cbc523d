package dev.levelproof.report.diff;

import dev.levelproof.judge.NoLongerSolved;
import dev.levelproof.judge.notes.ParCheck;
import dev.levelproof.judge.policy.Rules;
import dev.levelproof.level.Cell;
import dev.levelproof.level.FailOn;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Source;
import dev.levelproof.level.Unit;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.rule.FindingCap;
import dev.levelproof.report.BoardFrame;
import dev.levelproof.report.Style;
import dev.levelproof.report.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What happened to one level.
 *
 * @param details phrases that follow the level's name, such as "now needs 9 pushes, was 31"
 * @param newFindings the findings that nothing excuses, and that the old level did not have as gravely
 */
public record Change(
        @Nullable Snapshot before, @Nullable Snapshot after, List<String> details, List<Finding> newFindings) {

    enum Kind {
        ADDED,
        CHANGED,
        REMOVED
    }

    static Change added(Snapshot level) {
        return new Change(null, level, List.of("is new: " + state(level)), counting(level, finding -> false));
    }

    static Change removed(Snapshot level) {
        return new Change(level, null, List.of("is gone"), List.of());
    }

    /** Has neither details nor findings if nothing worth telling has changed. */
    static Change between(Snapshot before, Snapshot after, FailOn failOn) {
        boolean sameBoard = before.fingerprint().equals(after.fingerprint());
        List<String> details = new ArrayList<>();
        if (before.verdict() != after.verdict()) {
            details.add("is now " + state(after) + ", was " + before.verdict());
        } else if (after.verdict() == Verdict.SOLVED) {
            compareSolutions(before, after, details);
        }
        if (before.game() != after.game() && details.isEmpty()) {
            details.add("is still " + state(after));
        } else if (details.isEmpty() && !sameBoard) {
            details.add("was edited, and is still " + state(after));
        }
        editBetween(before, after).ifPresent(edit -> details.add(EditWording.of(edit, after.game())));
        if (!details.isEmpty() && haveOtherRules(before, after)) {
            details.add("the rules changed");
        }
        if (!LevelIdentity.withoutNumbers(before.title()).equals(LevelIdentity.withoutNumbers(after.title()))) {
            details.add(before.title() == null ? "had no title" : "was called \"" + before.title() + "\"");
        }
        // An invalid level got no verdict on its play, so it excuses nothing in a version that cannot be won.
        boolean newlyUnwon =
                before.verdict() == Verdict.INVALID && (after.verdict().isLost() || after.verdict() == Verdict.UNKNOWN);
        // A place on the curve depends on the neighbours, so it is no news about an untouched board unless it fails.
        Predicate<Finding> noNews = finding -> sameBoard && isOfCurve(finding) && !failOn.isReachedBy(finding);
        List<Finding> had = counting(before, noNews);
        List<Finding> fresh = new ArrayList<>();
        for (Finding finding : counting(after, noNews)) {
            Finding match = had.stream()
                    .filter(old -> old.rule().equals(finding.rule()))
                    .filter(old -> ParCheck.figureIn(old).equals(ParCheck.figureIn(finding)))
                    .findFirst()
                    .orElse(null);
            had.remove(match);
            if (newlyUnwon || match == null || match.severity().compareTo(finding.severity()) < 0) {
                fresh.add(finding);
            }
        }
        addLeftOut(counting(before, noNews), counting(after, noNews), fresh);
        had.stream()
                .map(Finding::rule)
                .distinct()
                .filter(rule ->
                        after.findings().stream().noneMatch(kept -> kept.rule().equals(rule)))
                .forEach(rule -> details.add("no longer has " + rule));
        return new Change(before, after, details, fresh);
    }

    public boolean fails(FailOn failOn) {
        return newFindings.stream().anyMatch(failOn::isReachedBy);
    }

    /** With {@code no-longer-solved} if that applies, for a new side that may have been judged without the rule. */
    public Change denyingRegression() {
        Finding regression = NoLongerSolved.finding();
        if (before == null
                || after == null
                || before.verdict() != Verdict.SOLVED
                || after.verdict() != Verdict.UNKNOWN
                || after.findings().stream()
                        .anyMatch(own ->
                                own.rule().equals(regression.rule()) || own.excuse() == Finding.Excuse.EXPECTED)) {
            return this;
        }
        return with(regression);
    }

    /** With one more new finding, at the level's board. */
    Change with(Finding finding) {
        List<Finding> all = new ArrayList<>(newFindings);
        all.add(new Finding(
                finding.rule(), finding.severity(), finding.message(), List.of(), level().line(), Finding.Excuse.NONE));
        return new Change(before, after, details, all);
    }

    /** The cells that differ, on the new board. Null unless both boards are known. */
    @Nullable
    List<Cell> edit() {
        return before == null
                        || after == null
                        || before.identity().board().isEmpty()
                        || after.identity().board().isEmpty()
                ? null
                : editBetween(before, after).map(BoardEdit::cells).orElse(List.of());
    }

    /** The new board with the edit marked. Empty if there is none, or the level was redrawn. */
    public String drawing(Style style) {
        Source source = new Source(level().pack(), level().index(), level().line(), Source.ENCODED);
        return editWorthDrawing()
                .map(edit -> BoardFrame.draw(edit.after(), source, edit.cells(), style, style::yellow))
                .orElse("");
    }

    /** The cells that {@link #drawing} marks. */
    public List<Cell> markedCells() {
        return editWorthDrawing().map(BoardEdit::cells).orElse(List.of());
    }

    private Optional<BoardEdit> editWorthDrawing() {
        return before == null || after == null
                ? Optional.empty()
                : editBetween(before, after)
                        .filter(edit -> edit.isSmall() || edit.size() <= EditWording.MOST_CELLS_NAMED);
    }

    /** Why the level is lost and how to repair it, unless that is old news. */
    public List<String> advice() {
        boolean untouched = before != null && before.verdict() == level().verdict() && before.isSamePuzzleAs(level());
        return after == null || untouched ? List.of() : after.advice();
    }

    private static Optional<BoardEdit> editBetween(Snapshot before, Snapshot after) {
        LevelIdentity old = before.identity();
        LevelIdentity now = after.identity();
        // Two games have different symbols.
        return before.game() != after.game()
                        || old.board().isEmpty()
                        || now.board().isEmpty()
                        || old.board().equals(now.board())
                ? Optional.empty()
                : Optional.of(BoardEdit.between(old.rows(), now.rows()));
    }

    Kind kind() {
        return before == null ? Kind.ADDED : after == null ? Kind.REMOVED : Kind.CHANGED;
    }

    /** The level as it is now, or as it last was. */
    public Snapshot level() {
        return after != null ? after : Objects.requireNonNull(before);
    }

    /** What follows the level's name. */
    public String sentence() {
        return details.isEmpty() ? "has " + Text.count(newFindings.size(), "new finding") : String.join("; ", details);
    }

    /** A rule may have more findings than before though the cap lists no more. The one that counts them is then new. */
    private static void addLeftOut(List<Finding> before, List<Finding> after, List<Finding> fresh) {
        for (Finding finding : after) {
            if (FindingCap.countOf(finding) > 1
                    && !fresh.contains(finding)
                    && total(after, finding.rule()) > total(before, finding.rule())) {
                fresh.add(finding);
            }
        }
    }

    private static long total(List<Finding> findings, String rule) {
        return findings.stream()
                .filter(finding -> finding.rule().equals(rule))
                .mapToLong(FindingCap::countOf)
                .sum();
    }

    private static boolean isOfCurve(Finding finding) {
        return Rules.OF_CURVES.stream().anyMatch(rule -> rule.id().equals(finding.rule()));
    }

    private static List<Finding> counting(Snapshot level, Predicate<Finding> noNews) {
        List<Finding> findings = new ArrayList<>(level.findings());
        findings.removeIf(finding -> finding.excuse() != Finding.Excuse.NONE || noNews.test(finding));
        return findings;
    }

    /** Two searches of one board may find solutions of different lengths; that is not a change of the level. */
    private static void compareSolutions(Snapshot before, Snapshot after, List<String> details) {
        if (before.isSamePuzzleAs(after)) {
            return;
        }
        Unit unit = after.lengths().keySet().stream()
                .filter(counted -> isOptimal(after, counted) && isOptimal(before, counted))
                .findAny()
                .orElse(after.leadingUnit());
        Integer was = before.lengths().get(unit);
        Integer now = after.lengths().get(unit);
        if (was != null && now != null && !was.equals(now)) {
            // "Needs" is kept for a proved optimum.
            details.add((isOptimal(after, unit) ? "now needs " : "is now solved in ") + Text.count(now, unit) + ", was "
                    + (isOptimal(before, unit) ? "" : "solved in ") + Text.grouped(was));
        }
        if (details.isEmpty() && before.fingerprint().equals(after.fingerprint())) {
            // Any change of the rules moves a search, and with it the estimate of every level.
            return;
        }
        Number rating = after.difficulty();
        Number oldRating = before.difficulty();
        if (rating != null && oldRating != null && Math.abs(rating.doubleValue() - oldRating.doubleValue()) >= 1) {
            details.add("now has difficulty " + rating
                    + (after.difficultyCaveat() == null ? "" : " (" + after.difficultyCaveat() + ")") + ", was "
                    + oldRating);
        }
    }

    /** Rules that do not compile have no hash, and their findings say what changed. */
    private static boolean haveOtherRules(Snapshot before, Snapshot after) {
        return before.verdict() != Verdict.INVALID
                && after.verdict() != Verdict.INVALID
                && !Objects.equals(before.rulesHash(), after.rulesHash());
    }

    private static boolean isOptimal(Snapshot level, Unit unit) {
        return unit.id().equals(level.optimal());
    }

    private static String state(Snapshot level) {
        Integer length = level.lengths().get(level.leadingUnit());
        return level.verdict() + (length == null ? "" : " in " + Text.count(length, level.leadingUnit()));
    }
}
