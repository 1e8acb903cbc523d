package dev.levelproof.workflow;

import dev.levelproof.config.Settings;
import dev.levelproof.config.UsageException;
import dev.levelproof.report.diff.Change;
import dev.levelproof.report.diff.Pairing;
import dev.levelproof.report.diff.Snapshot;
import dev.levelproof.report.diff.Unmatched;
import dev.levelproof.store.RunName;
import dev.levelproof.store.database.Location;
import java.util.List;
import java.util.function.Supplier;

/** Compares two sides, each of which is packs, a file of results or a stored run. */
public final class Diff {

    private final Supplier<Settings> settings;
    private final Supplier<Location> database;
    private final CacheAccess caches;
    private final Frontend frontend;

    /** The settings are asked for only if a side is packs, and the database only if one is a stored run. */
    public Diff(Supplier<Settings> settings, Supplier<Location> database, CacheAccess caches, Frontend frontend) {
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

    private static List<Change> compare(DiffSide before, DiffSide after) {
        if (before instanceof PackSide oldPacks && after instanceof PackSide newPacks) {
            long[] olds = oldPacks.hashes();
            long[] news = newPacks.hashes();
            requireLevels(olds.length + news.length);
            Unmatched unmatched = Unmatched.among(olds, news);
            List<Snapshot> differing = oldPacks.judge(unmatched.before()::get, List.of());
            return Pairing.changes(differing, newPacks.judge(unmatched.after()::get, differing));
        }
        List<Snapshot> olds = before.all();
        List<Snapshot> news = after instanceof PackSide packs ? packs.judge(place -> true, olds) : after.all();
        requireLevels(olds.size() + news.size());
        return Pairing.changes(olds, news);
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
