package dev.levelproof.workflow.init;

import dev.levelproof.level.Level;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A game's files, sorted into packs of levels and what is to be left out. */
final class Project {
    /** What the readers say of the files of Unity, Godot and PICO-8. */
    private static final String ENGINE_ADVICE = "as JSON Lines into";

    private static final int MOST_EARLIER_READINGS = 3;

    private final Path folder;
    private final List<String> given;
    private final ShortSearches searches = new ShortSearches();
    private final Map<String, Level> firstLevels = new HashMap<>();
    private final Scan scan;
    private final CodeNames codeNames;
    private final List<FoundPack> packs = new ArrayList<>();
    private final Map<String, String> excluded = new TreeMap<>();
    private final List<String> engineLevels = new ArrayList<>();
    private final List<String> doubtfullyExcluded = new ArrayList<>();

    /** {@code given} are the paths to look at, as they are opened; {@code folder} is where the settings will stand. */
    Project(Path folder, List<String> given) {
        this.folder = folder.toAbsolutePath().normalize();
        this.given = given;
        scan = Scan.ofPaths(given, this::isLibrary, (file, level) -> {
            if (!level.faults().isEmpty() && level.rows().isEmpty()) {
                firstLevels.putIfAbsent(file, level);
            }
        });
        codeNames = new CodeNames(everyFile());
        List<String> files = new ArrayList<>();
        for (String file : scan.counts().keySet()) {
            (faultOf(file).contains(ENGINE_ADVICE) ? engineLevels : files).add(file);
        }
        scan.passedOver().keySet().stream().filter(this::mayHoldLevels).forEach(files::add);
        Map<String, String> aside = new LinkedHashMap<>();
        for (String file : files) {
            String reason = whyAside(file, files);
            if (reason != null) {
                aside.put(file, reason);
            }
        }
        files.removeIf(aside::containsKey);
        sort(files);
        if (packs.isEmpty() && engineLevels.isEmpty()) {
            sort(aside.keySet().stream()
                    .filter(file -> !LevelSigns.isProse(file) && !LevelSigns.isBuildScript(file))
                    .toList());
        }
        packs.forEach(pack -> pack.files().forEach(aside::remove));
        aside.keySet().retainAll(scan.counts().keySet());
        excluded.putAll(aside);
        aside.keySet().stream()
                .filter(file -> LevelSigns.isAsideByFolderAlone(below(file)))
                .forEach(doubtfullyExcluded::add);
        packs.sort(Comparator.comparing(pack -> pack.files().get(0)));
    }

    /** A jar is code, or a copy of the game, and slow to look through. */
    private boolean isLibrary(String file) {
        boolean library = file.endsWith(".jar") && !given.contains(file);
        if (library) {
            excluded.put(file, "a Java archive");
        }
        return library;
    }

    private String faultOf(String file) {
        Level level = firstLevels.get(file);
        return level == null ? "" : level.faults().get(0).message();
    }

    /** Of a file that gave no level: whether it might under some settings. */
    private boolean mayHoldLevels(String file) {
        String reason = scan.passedOver().getOrDefault(file, "");
        if (!reason.equals("it holds no board")) {
            return false;
        }
        if (LevelSigns.isData(file) && LevelSigns.isNamedLikeLevels(relative(file))) {
            return true;
        }
        boolean named = LevelSigns.isNamedLikeLevels(LevelSigns.fileOf(file));
        return LayoutGuess.of(file).stream().anyMatch(guess -> guess.listsBoxes() || (named && guess.isList()));
    }

    private @Nullable String whyAside(String file, List<String> files) {
        if (given.contains(file)) {
            return null;
        }
        String below = below(file);
        if (LevelSigns.isBuildScript(below)) {
            return "a script of the build";
        }
        if (LevelSigns.isOfLibrary(below)) {
            return "part of a library";
        }
        if (LevelSigns.isSavedGame(below)) {
            return "a saved game";
        }
        if (LevelSigns.isProse(below)) {
            return "documentation";
        }
        if (LevelSigns.isOfTests(below)) {
            return "part of the game's tests";
        }
        String name = LevelSigns.fileOf(file);
        boolean copy = LevelSigns.isOfBuild(below)
                && files.stream()
                        .anyMatch(other -> other.endsWith(name)
                                && LevelSigns.fileOf(other).equals(name)
                                && !LevelSigns.isOfBuild(relative(other)));
        return copy ? "a copy that the build makes" : null;
    }

    /** What the user has named is wanted, so only the rest of a name can speak against a file. */
    private String below(String file) {
        return given.stream()
                .filter(file::startsWith)
                .map(path -> file.substring(path.length()))
                .min(Comparator.comparingInt(String::length))
                .orElse(file);
    }

    /** A game has one set of tokens, so what an earlier and larger pack has settled or left open holds here too. */
    private ReadingSearch.Choice withEarlierEvidence(ReadingSearch.Choice choice) {
        return packs.stream()
                .filter(pack -> pack.reading().seesLike(choice.best().reading()))
                .findFirst()
                .map(pack -> new ReadingSearch.Choice(choice.best(), choice.rival(), pack.contender()))
                .orElse(choice);
    }

    private void sort(List<String> files) {
        Deque<List<String>> waiting = new ArrayDeque<>(groups(files, LevelSigns::packOf));
        Set<String> kept = new HashSet<>();
        while (!waiting.isEmpty()) {
            List<String> group = waiting.remove();
            ReadingSearch.Choice choice =
                    withEarlierEvidence(new ReadingSearch(group, searches, codeNames::addTo).choose(earlier(group)));
            FoundPack pack = new FoundPack(group, choice, searches);
            List<List<String>> series = groups(group, LevelSigns::seriesOf);
            if (pack.isUnderstood()) {
                Set<String> strays = new LinkedHashSet<>(pack.strays());
                List<String> own =
                        group.stream().filter(file -> !strays.contains(file)).toList();
                if (!own.isEmpty()) {
                    packs.add(strays.isEmpty() ? pack : new FoundPack(own, choice, searches));
                    waiting.addAll(groups(List.copyOf(strays), LevelSigns::seriesOf));
                    continue;
                }
            }
            if (series.size() > 1 && series.size() < Scan.SAMPLE / 10) {
                waiting.addAll(series);
            } else {
                keepOrExclude(group, pack, kept);
            }
        }
        ReadingSearch.Choice none = new ReadingSearch.Choice(searches.of(Reading.PLAIN, List.of()), null);
        groups(files.stream().filter(kept::contains).toList(), LevelSigns::packOf)
                .forEach(group -> packs.add(new FoundPack(group, none, searches)));
    }

    /** The largest come first, since their readings are the surest. */
    private List<List<String>> groups(List<String> files, Function<String, String> key) {
        return files.stream()
                .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .sorted(Comparator.comparingLong(group -> -group.stream()
                        .mapToLong(file -> scan.counts().getOrDefault(file, 0L))
                        .sum()))
                .toList();
    }

    /** A game uses its tokens in files of every kind, but a layout in one kind alone. */
    private List<Reading> earlier(List<String> group) {
        Predicate<FoundPack> alike =
                pack -> LevelSigns.endingOf(pack.files().get(0)).equals(LevelSigns.endingOf(group.get(0)));
        return packs.stream()
                .filter(alike.or(pack -> pack.reading().isLegendAlone()))
                .sorted(Comparator.comparing(alike.negate()::test))
                .map(FoundPack::reading)
                .filter(reading -> !reading.equals(Reading.PLAIN))
                .distinct()
                .limit(MOST_EARLIER_READINGS)
                .toList();
    }

    /** Files that were not understood stay, and fail, if they may be levels: to exclude those would hide them. */
    private void keepOrExclude(List<String> group, FoundPack pack, Set<String> kept) {
        for (String file : group) {
            String name = relative(file);
            boolean amongLevels = packs.stream()
                    .anyMatch(other -> LevelSigns.packOf(other.files().get(0)).equals(LevelSigns.packOf(file)));
            if (!scan.counts().containsKey(file)) {
                continue;
            }
            if (given.contains(file)
                    || (!LevelSigns.isNamedLikePictures(name)
                            && (pack.variedBoards() > 2
                                    || amongLevels
                                    || (!pack.unread().onBoard().isEmpty()
                                            && pack.trial().read().stream().anyMatch(LevelSigns::mayBeLevel))
                                    || hasTokensOfLevels(pack)
                                    || LevelSigns.isNamedLikeLevels(
                                            LevelSigns.isData(name) ? name : LevelSigns.fileOf(name))))) {
                kept.add(file);
            } else {
                excluded.put(
                        file, faultOf(file).isEmpty() ? "its grids make no level" : "it has no level, and would fail");
            }
        }
    }

    /** Whether a board is written in the tokens of another pack, as a level with a mistake is. */
    private boolean hasTokensOfLevels(FoundPack pack) {
        return pack.trial().read().stream()
                .filter(LevelSigns::mayBeLevel)
                .anyMatch(level ->
                        packs.stream().anyMatch(other -> other.reading().explains(level.rows())));
    }

    /** A name as the settings give it. */
    String relative(String name) {
        String file = Scan.onDisk(name);
        String path = folder.relativize(Path.of(file).toAbsolutePath().normalize())
                .toString()
                .replace(File.separatorChar, '/');
        return (path.isEmpty() ? "." : path) + name.substring(file.length());
    }

    List<FoundPack> packs() {
        return packs;
    }

    /** The files that would give levels but are none of the game's, each with the reason. */
    Map<String, String> excluded() {
        return excluded;
    }

    /** The files of Unity, Godot or PICO-8 that show levels. */
    List<String> engineLevels() {
        return engineLevels;
    }

    /** The excluded files that may be levels of the game after all. */
    List<String> doubtfullyExcluded() {
        return doubtfullyExcluded;
    }

    /** The files of Unity, Godot or PICO-8 that show no board, but may place one's pieces. */
    List<String> scenesNamedLikeLevels() {
        return scan.passedOver().entrySet().stream()
                .filter(file -> file.getValue().contains(ENGINE_ADVICE))
                .map(Map.Entry::getKey)
                .filter(file -> LevelSigns.isNamedLikeLevels(relative(file))
                        && LevelSigns.fileOf(file).matches(".*\\d.*"))
                .toList();
    }

    boolean usesEngine() {
        return !engineLevels.isEmpty()
                || scan.passedOver().values().stream().anyMatch(reason -> reason.contains(ENGINE_ADVICE));
    }

    /** Every file that was looked at. */
    List<String> everyFile() {
        List<String> all = new ArrayList<>(scan.counts().keySet());
        all.addAll(scan.passedOver().keySet());
        return all;
    }

    /** Files, each series together, that are named like levels but could not be read. */
    List<List<String>> unreadSeries() {
        Set<String> read = packs.stream().flatMap(pack -> pack.files().stream()).collect(Collectors.toSet());
        List<String> files = scan.passedOver().keySet().stream()
                .filter(file -> !read.contains(file)
                        && (LevelSigns.isNumberedLevel(relative(file)) || LevelSigns.isTextOfLevels(relative(file))))
                .toList();
        return groups(files, LevelSigns::seriesOf).stream()
                .filter(series -> series.size() > 1 || LevelSigns.isTextOfLevels(relative(series.get(0))))
                .toList();
    }
}
