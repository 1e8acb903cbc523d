package dev.levelproof.workflow.init;

import dev.levelproof.judge.engine.Engines;
import dev.levelproof.level.Level;
import dev.levelproof.level.Verdict;
import dev.levelproof.pack.read.LevelDraft;
import dev.levelproof.report.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Words what was found in a project twice: as levelproof.toml, and as the account that a person checks it by. */
final class Proposal {
    static final String ENGINE_ADVICE = "Levelproof does not read the files of Unity, Godot and PICO-8. Write a script"
            + " in the game that prints each level as a line of JSON, such as {\"rows\": [\"#####\", \"#@$.#\","
            + " \"#####\"]}, and pipe these JSON Lines into 'levelproof validate -'.";

    private static final int WIDTH = 100;
    private static final int MOST_ROWS = 24;
    private static final int MOST_LISTED = 3;

    private final Project project;
    private final List<String> paths;
    private final PathPatterns patterns;

    Proposal(Project project, List<String> paths) {
        this.project = project;
        this.paths = paths;
        this.patterns = new PathPatterns(project);
    }

    String settings() {
        List<String> lines = new ArrayList<>();
        lines.add("# How Levelproof reads this game's levels. 'levelproof init' worked it out; change it as you need.");
        lines.add("");
        lines.add("# What is read when the command line names nothing.");
        lines.add("paths = " + Toml.longList(paths));
        if (!exclusions().isEmpty()) {
            lines.add("");
            lines.add("# Files that would be taken for levels, and are none of the game's.");
            lines.add("exclude = [");
            exclusions().forEach((reason, files) -> {
                lines.add("    # " + reason);
                patterns.exactly(files).forEach(pattern -> lines.add("    " + Toml.string(pattern) + ","));
            });
            lines.add("]");
        }
        for (Decision decision : decisions()) {
            lines.add("");
            addComment(decision, lines);
        }
        addGuesses(decisions(), lines);
        // Folders that are read alike share one table.
        Map<List<String>, List<FoundPack>> tables = new LinkedHashMap<>();
        for (FoundPack pack : project.packs()) {
            tables.computeIfAbsent(tableOf(pack), first -> new ArrayList<>()).add(pack);
        }
        tables.remove(List.<String>of());
        tables.forEach((table, packs) -> {
            List<String> files =
                    packs.stream().flatMap(pack -> pack.files().stream()).toList();
            lines.addAll(List.of("", "[[packs]]", "paths = " + Toml.longList(patterns.of(files))));
            lines.addAll(table);
        });
        return String.join("\n", lines) + "\n";
    }

    private static List<String> tableOf(FoundPack pack) {
        List<String> lines = settingsOf(pack);
        Decision.about(pack).forEach(decision -> addComment(decision, lines));
        addGuesses(Decision.about(pack), lines);
        return lines;
    }

    private static void addGuesses(List<Decision> decisions, List<String> lines) {
        List<String> guesses = guessesIn(decisions);
        if (!guesses.isEmpty()) {
            lines.add("# No run passes until you have checked these guesses and deleted them.");
            lines.add("unconfirmed = " + Toml.longList(guesses));
        }
    }

    private static List<String> guessesIn(List<Decision> decisions) {
        return decisions.stream()
                .map(Decision::guess)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    /** Whether the settings hold a guess that keeps a run from passing. */
    boolean hasGuesses() {
        return !guessesIn(decisions()).isEmpty()
                || project.packs().stream()
                        .anyMatch(pack -> !guessesIn(Decision.about(pack)).isEmpty());
    }

    private static List<String> settingsOf(FoundPack pack) {
        List<String> lines = Toml.lines(pack.reading());
        if (!Decision.harmless(pack).isEmpty()) {
            lines.add("ignore = " + Toml.list(Decision.harmless(pack)));
        }
        return lines;
    }

    private static void addComment(Decision decision, List<String> lines) {
        lines.addAll(wrapped("# ", "# ", "To decide: " + decision.text()));
        decision.settings().forEach(setting -> lines.add("# " + setting));
    }

    private Map<String, List<String>> exclusions() {
        Map<String, List<String>> byReason = new TreeMap<>();
        project.excluded()
                .forEach((file, reason) -> byReason.computeIfAbsent(reason, first -> new ArrayList<>())
                        .add(file));
        return byReason;
    }

    /** What is to be decided of the project as a whole. */
    private List<Decision> decisions() {
        List<Decision> all = new ArrayList<>();
        if (!project.engineLevels().isEmpty()) {
            all.add(new Decision("These fail until you list them under exclude: " + some(project.engineLevels()) + ". "
                    + ENGINE_ADVICE));
        } else if (project.usesEngine()) {
            Decision engine = new Decision("Any levels in the engine's own files are not checked. " + ENGINE_ADVICE);
            List<String> scenes = new ArrayList<>(project.scenesNamedLikeLevels());
            project.unreadSeries().forEach(scenes::removeAll);
            all.add(scenes.isEmpty() ? engine : engine.guessing(noLevelIn(scenes)));
        }
        for (List<String> series : project.unreadSeries()) {
            all.add(new Decision("These are named like levels, but show no board and are not checked: " + some(series)
                            + ". A script of the game can print them as JSON Lines into 'levelproof validate -'.")
                    .guessing(noLevelIn(series)));
        }
        if (!project.doubtfullyExcluded().isEmpty()) {
            all.add(new Decision("These hold levels, and are left out only for the name of their folder: "
                            + some(project.doubtfullyExcluded())
                            + ". If the game ships them, delete levelproof.toml, and name the folders"
                            + " that hold levels when you run init again.")
                    .guessing(noLevelIn(project.doubtfullyExcluded())));
        }
        return all;
    }

    private String noLevelIn(List<String> files) {
        return "none of the game's levels is in " + some(files);
    }

    private String some(List<String> files) {
        return files.stream().limit(MOST_LISTED).map(project::relative).collect(Collectors.joining(", "))
                + (files.size() > MOST_LISTED ? " and " + (files.size() - MOST_LISTED) + " more" : "");
    }

    /** How many things a person must decide. */
    int open() {
        return decisions().size()
                + project.packs().stream()
                        .mapToInt(pack -> Decision.about(pack).size())
                        .sum();
    }

    List<String> account() {
        List<String> lines = new ArrayList<>();
        for (FoundPack pack : project.packs()) {
            lines.add(headOf(pack));
            settingsOf(pack).forEach(setting -> lines.add("  " + setting));
            addExample(pack, lines);
            if (pack.isUnderstood()) {
                lines.add("  " + verdictsOf(pack));
            }
            Decision.about(pack).forEach(decision -> addDecision("  ", decision, lines));
            lines.add("");
        }
        int before = lines.size();
        exclusions().forEach((reason, files) -> lines.add("Left out (" + reason + "): " + some(files)));
        decisions().forEach(decision -> addDecision("", decision, lines));
        if (lines.size() > before) {
            lines.add("");
        }
        return lines.stream().map(Text::printable).toList();
    }

    private String headOf(FoundPack pack) {
        String first = project.relative(pack.files().get(0));
        String levels = Text.count(pack.levels(), "level");
        int files = pack.files().size();
        return files == 1
                ? first + ": " + levels
                : first + " to " + LevelSigns.fileOf(pack.files().get(files - 1)) + ": " + levels + " in "
                        + Text.count(files, "file");
    }

    private static void addExample(FoundPack pack, List<String> lines) {
        Level level = pack.example();
        if (level == null || (!pack.isUnderstood() && level.rows().get(0).contains("?"))) {
            return;
        }
        String file = pack.files().size() == 1
                ? ""
                : " of " + LevelSigns.fileOf(level.source().pack());
        lines.add("  Level " + level.source().index() + file + ", as it was read:");
        LevelDraft.rowsToWrite(level, Engines.notations()).stream()
                .limit(MOST_ROWS)
                .forEach(row -> lines.add(
                        "    " + (row.length() > WIDTH ? row.substring(0, WIDTH) + " and more" : row.stripTrailing())));
        if (level.rows().size() > MOST_ROWS) {
            lines.add("    and " + Text.count(level.rows().size() - MOST_ROWS, "more row"));
        }
    }

    private static String verdictsOf(FoundPack pack) {
        Trial trial = pack.trial();
        List<String> counts = new ArrayList<>();
        for (Verdict verdict : new TreeSet<>(
                trial.searched().stream().map(Trial.Searched::verdict).toList())) {
            counts.add(trial.count(verdict) + " " + (verdict == Verdict.UNKNOWN ? "too hard for it" : verdict));
        }
        int tried = trial.searched().size();
        return "A short search" + (tried < pack.levels() ? " of " + tried + " small levels" : "") + ": "
                + String.join(", ", counts) + ".";
    }

    private static void addDecision(String indent, Decision decision, List<String> lines) {
        lines.addAll(wrapped(indent, indent + "  ", "To decide: " + decision.text()));
        decision.settings().forEach(setting -> lines.add(indent + "    " + setting));
    }

    private static List<String> wrapped(String first, String later, String text) {
        List<String> lines = new ArrayList<>();
        StringBuilder line = new StringBuilder(first);
        String gap = "";
        for (String word : Text.printable(text).split(" ", -1)) {
            if (!gap.isEmpty() && line.length() + 1 + word.length() > WIDTH) {
                lines.add(line.toString());
                line = new StringBuilder(later);
                gap = "";
            }
            line.append(gap).append(word);
            gap = " ";
        }
        lines.add(line.toString());
        return lines;
    }
}
