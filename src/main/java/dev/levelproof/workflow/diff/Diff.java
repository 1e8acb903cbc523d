package dev.levelproof.workflow.diff;

import dev.levelproof.config.Settings;
import dev.levelproof.config.UsageException;
import dev.levelproof.level.FailOn;
import dev.levelproof.report.diff.Change;
import dev.levelproof.report.diff.EditReview;
import dev.levelproof.report.diff.Pairing;
import dev.levelproof.report.diff.Snapshot;
import dev.levelproof.report.diff.Unmatched;
import dev.levelproof.store.RunName;
import dev.levelproof.store.database.Location;
import dev.levelproof.workflow.Frontend;
import dev.levelproof.workflow.Input;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Compares two sides, each of which is packs, a file of results or a stored run. */
public final class Diff {

    private final Supplier<Settings> settings;
    private final Supplier<Location> database;
    private final FailOn failOn;
    private final CacheAccess caches;
    private final Frontend frontend;

    /** The settings and the database are asked for only if they are needed. */
    public Diff(
            Supplier<Settings> settings,
            FailOn failOn,
            Supplier<Location> database,
            CacheAccess caches,
            Frontend frontend) {
        this.failOn = failOn;
        this.caches = caches;
        this.settings = settings;
        this.database = database;
        this.frontend = frontend;
    }

    /** Packs are weighed by the settings' policy; {@code denyRegression} is for a new side that was judged before. */
    public List<Change> between(String older, String newer, boolean denyRegression) {
        if (older.equals("-") && newer.equals("-")) {
            throw new UsageException("standard input can be only one side of a diff");
        }
        DiffSide before = side(older);
        DiffSide after = side(newer);
        List<Change> changes = compare(before, after);
        frontend.endProgress();
        return denyRegression && !(after instanceof PackSide)
                ? changes.stream().map(Change::denyingRegression).toList()
                : changes;
    }

    private List<Change> compare(DiffSide before, DiffSide after) {
        if (before instanceof PackSide given && after instanceof PackSide newPacks) {
            PackSide oldPacks = given.olderThan(newPacks.source());
            RereadablePath from = oldPacks.source();
            RereadablePath to = newPacks.source();
            if (from.isPiped() && !to.isPiped() && to.hasBytes()) {
                from.readAs(to);
                return comparePacks(oldPacks, newPacks);
            }
            // A pipe has no place of its own, so it takes the old side's.
            return to.isPiped()
                    ? comparePacks(oldPacks, newPacks.standingIn(NewPlaces.between(to, from)))
                    : comparePacks(oldPacks.standingIn(NewPlaces.between(from, to)), newPacks);
        }
        if (before instanceof PackSide oldPacks) {
            List<Snapshot> news = after.all();
            Set<String> packs = news.stream().map(Snapshot::pack).collect(Collectors.toSet());
            return compareAll(oldPacks.standingIn(NewPlaces.among(packs)).all(), news);
        }
        List<Snapshot> olds = before.all();
        return compareAll(olds, after instanceof PackSide packs ? packs.judge(place -> true, olds) : after.all());
    }

    private List<Change> comparePacks(PackSide before, PackSide after) {
        if (after.gatesCurves()) {
            List<Snapshot> all = before.all();
            return compareAll(all, after.judge(place -> true, all));
        }
        long[] olds = before.scan(hash -> false).hashes();
        long[] sortedOlds = Arrays.stream(olds).sorted().toArray();
        PackSide.Scan scan = after.scan(hash -> Arrays.binarySearch(sortedOlds, hash) < 0);
        long[] news = scan.hashes();
        requireLevels(olds.length + news.length);
        Unmatched unmatched = Unmatched.among(olds, news);
        List<Snapshot> differing = before.judge(unmatched.before()::get, List.of());
        return changes(differing, after.judge(unmatched.after(), differing, scan));
    }

    private List<Change> compareAll(List<Snapshot> olds, List<Snapshot> news) {
        requireLevels(olds.size() + news.size());
        return changes(olds, news);
    }

    private List<Change> changes(List<Snapshot> olds, List<Snapshot> news) {
        EditReview review = new EditReview(olds, () -> settings.get().policy());
        return Pairing.changes(olds, news, failOn).stream().map(review::applyTo).toList();
    }

    private static void requireLevels(int count) {
        if (count == 0) {
            throw Input.noLevelFound(0);
        }
    }

    private DiffSide side(String argument) {
        if (argument.startsWith(RunName.PREFIX)) {
            return new StoredRunSide(database, RunName.parse(argument));
        }
        RereadablePath source = new RereadablePath(argument, frontend);
        return ResultsSide.isFor(source)
                ? new ResultsSide(source)
                : new PackSide(source, settings.get(), caches, frontend);
    }
}
