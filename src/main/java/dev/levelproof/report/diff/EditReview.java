package dev.levelproof.report.diff;

import dev.levelproof.judge.NoLongerSolved;
import dev.levelproof.judge.engine.Engines;
import dev.levelproof.judge.policy.Policy;
import dev.levelproof.judge.policy.PolicyPass;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Unit;
import dev.levelproof.level.Verdict;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The findings that neither side of a diff has by itself, since only the two together show them. */
public final class EditReview {
    private final Set<String> unreadFiles;
    private final Supplier<Policy> policy;
    private @Nullable PolicyPass pass;

    /** The policy is asked for only if there is something to weigh. */
    public EditReview(List<Snapshot> olds, Supplier<Policy> policy) {
        this.unreadFiles =
                olds.stream().filter(Snapshot::isUnread).map(EditReview::fileOf).collect(Collectors.toSet());
        this.policy = policy;
    }

    public Change applyTo(Change change) {
        Snapshot after = change.after();
        if (after == null) {
            return change;
        }
        return shortcut(change, after)
                .or(() -> uncheckedRegression(change, after))
                .flatMap(finding -> weigh(after, finding))
                .filter(finding -> finding.excuse() == Finding.Excuse.NONE)
                .map(change::with)
                .orElse(change);
    }

    /** The old length must be a proved optimum, or else the shorter way may always have been there. */
    private static Optional<Finding> shortcut(Change change, Snapshot after) {
        Snapshot before = change.before();
        String optimal = before == null ? null : before.optimal();
        Unit unit = optimal == null ? null : Unit.named(optimal).orElse(null);
        if (before == null || unit == null) {
            return Optional.empty();
        }
        Integer was = before.lengths().get(unit);
        Integer now = after.lengths().get(unit);
        return was == null || now == null
                ? Optional.empty()
                : Engines.of(after.game())
                        .shortcutAfterEdit(unit, was, now)
                        .filter(found -> change.newFindings().stream()
                                .noneMatch(own -> own.rule().equals(found.rule())));
    }

    /** A file that was not read stands for all its levels, so any level of it may have been solved. */
    private Optional<Finding> uncheckedRegression(Change change, Snapshot after) {
        Snapshot before = change.before();
        boolean unread = before == null ? unreadFiles.contains(fileOf(after)) : before.isUnread();
        Finding finding = NoLongerSolved.findingAfterUnread();
        boolean settled = after.findings().stream()
                .anyMatch(own -> own.rule().equals(finding.rule()) || own.excuse() == Finding.Excuse.EXPECTED);
        return unread && after.verdict() == Verdict.UNKNOWN && !settled ? Optional.of(finding) : Optional.empty();
    }

    private Optional<Finding> weigh(Snapshot level, Finding finding) {
        if (pass == null) {
            pass = policy.get().newPass();
        }
        return pass.weigh(Level.of(level.game(), level.identity().rows()).inPack(level.pack()), finding);
    }

    private static String fileOf(Snapshot level) {
        return level.pack().substring(level.pack().lastIndexOf('/') + 1);
    }
}
