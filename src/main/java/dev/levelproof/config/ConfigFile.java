package dev.levelproof.config;

import dev.levelproof.judge.engine.Engines;
import dev.levelproof.judge.policy.DifficultyRange;
import dev.levelproof.judge.policy.Policy;
import dev.levelproof.level.FailOn;
import dev.levelproof.level.Game;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Severity;
import dev.levelproof.level.rule.OptIn;
import dev.levelproof.pack.Legend;
import dev.levelproof.pack.ReadOptions;
import dev.levelproof.pack.mechanics.MechanicsFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads levelproof.toml. */
public final class ConfigFile {
    private static final List<String> KEYS = List.of(
            "paths",
            "exclude",
            "game",
            "encoding",
            "mechanics",
            "legend",
            "notes",
            "time-limit",
            "effort",
            "optimize",
            "threads",
            "fail-on",
            "deny-unknown",
            "deny-regression",
            "review",
            "baseline",
            "certificates",
            "rules",
            "unconfirmed",
            "packs");
    private static final List<String> PACK_KEYS = List.of(
            "paths",
            "game",
            "mechanics",
            "legend",
            "notes",
            "levels",
            "fields",
            "ignore",
            "cells",
            "world",
            "difficulty",
            "rules",
            "unconfirmed");

    private enum RuleSetting {
        ERROR,
        WARNING,
        NOTE,
        OFF
    }

    private ConfigFile() {}

    public static Config read(Path file) {
        return read(file, null);
    }

    /** {@code flagged} is the file of rules that the command line gives, whose objects the keys may then name. */
    public static Config read(Path file, @Nullable MechanicsFile flagged) {
        Path folder = Objects.requireNonNullElse(file.getParent(), Path.of(""));
        ConfigTable top = ConfigTable.read(file).allowing("key", KEYS);
        List<Policy.Scope> scopes = new ArrayList<>();
        scopes.add(new Policy.Scope(pack -> true, severities(top), null, unconfirmed(top)));
        List<ReadOptions.PackScope> reading = new ArrayList<>();
        top.texts("exclude", glob -> new PackPattern(folder, glob))
                .forEach(files -> reading.add(ReadOptions.PackScope.excluding(files)));
        List<DeclaredPattern> patterns = new ArrayList<>();
        MechanicsFile shared = mechanics(top, folder);
        List<MechanicsFile> all =
                Stream.of(flagged, shared).filter(Objects::nonNull).collect(Collectors.toList());
        List<ConfigTable> tables = top.tables("packs");
        List<Optional<MechanicsFile>> own = tables.stream()
                .map(packs -> Optional.ofNullable(mechanics(packs.allowing("key", PACK_KEYS), folder)))
                .toList();
        own.forEach(rules -> rules.ifPresent(all::add));
        for (int i = 0; i < tables.size(); i++) {
            ConfigTable packs = tables.get(i);
            // Another table may give the mechanics of these packs.
            List<MechanicsFile> possible =
                    Stream.concat(own.get(i).stream(), all.stream()).toList();
            patterns.addAll(packs.texts("paths", glob -> declared(packs, folder, glob)));
            scopes.add(new Policy.Scope(packsOf(packs, folder), severities(packs), range(packs), unconfirmed(packs)));
            // Packs are read on another thread than they are reviewed on, and a pattern remembers its last answer.
            reading.add(new ReadOptions.PackScope(
                    packsOf(packs, folder),
                    game(packs),
                    own.get(i).orElse(null),
                    packs.text("legend", pairs -> Legend.parse(pairs, Engines.notations(), possible)),
                    packs.texts("notes", ReadOptions::parseNote),
                    LayoutKeys.read(packs, possible),
                    false));
        }
        return new Config(
                top.texts("paths", path -> asGiven(folder.resolve(path).toString())),
                new ReadOptions(
                        Engines.notations(),
                        game(top),
                        top.text("encoding", Values::charset),
                        shared,
                        top.text("legend", pairs -> Legend.parse(pairs, Engines.notations(), all)),
                        top.texts("notes", ReadOptions::parseNote),
                        reading,
                        false),
                search(top),
                Objects.requireNonNullElse(
                        top.text("fail-on", word -> Values.choice(FailOn.class, word)), Config.EMPTY.failOn()),
                top.flag("deny-unknown"),
                Arrays.stream(OptIn.values())
                        .filter(optIn -> top.flag(optIn.key()))
                        .collect(Collectors.toSet()),
                top.text("baseline", folder::resolve),
                top.text("certificates", folder::resolve),
                scopes,
                patterns);
    }

    private static DeclaredPattern declared(ConfigTable packs, Path folder, String glob) {
        return new DeclaredPattern(
                new PackPattern(folder, glob),
                () -> packs.wrong("the pattern \"" + glob + "\" of [[packs]] matches no file, so its settings would"
                        + " go unused; correct it or remove it"));
    }

    /** A path in the one spelling that names its packs. */
    static String asGiven(String path) {
        String normal = Path.of(path).normalize().toString();
        return normal.isEmpty() ? "." : normal;
    }

    private static SearchSettings search(ConfigTable top) {
        Long threads = top.count("threads", SearchSettings.MOST_THREADS);
        return new SearchSettings(
                top.text("time-limit", Values::duration),
                top.count("effort", Long.MAX_VALUE),
                top.text("optimize", word -> Values.choice(Optimize.class, word)),
                threads == null ? null : threads.intValue());
    }

    private static @Nullable MechanicsFile mechanics(ConfigTable table, Path folder) {
        MechanicsFile file = table.text("mechanics", name -> MechanicsFile.named(name, folder, Engines.notations()));
        Game game = game(table);
        if (file != null && game != null && game != file.notation().game()) {
            throw table.wrong("game and mechanics both say how the levels are played; keep one");
        }
        return file;
    }

    private static @Nullable Game game(ConfigTable table) {
        return table.text("game", word -> Values.choice(Game.class, word));
    }

    private static Predicate<String> packsOf(ConfigTable packs, Path folder) {
        List<Predicate<String>> patterns = packs.texts("paths", glob -> new PackPattern(folder, glob));
        if (patterns.isEmpty()) {
            throw packs.wrong("[[packs]] needs the packs that it is for, as in paths = [\"levels/tutorial\"]");
        }
        return pack -> patterns.stream().anyMatch(pattern -> pattern.test(pack));
    }

    private static List<String> unconfirmed(ConfigTable table) {
        return table.texts("unconfirmed", guess -> guess);
    }

    private static @Nullable DifficultyRange range(ConfigTable packs) {
        ConfigTable range = packs.table("difficulty", "{ min = 10, max = 40 }");
        if (range == null) {
            return null;
        }
        range.allowing("key", List.of("min", "max"));
        try {
            return new DifficultyRange(range.number("min", 0), range.number("max", 100));
        } catch (IllegalArgumentException e) {
            throw range.wrong(String.valueOf(e.getMessage()));
        }
    }

    private static Map<String, Optional<Severity>> severities(ConfigTable parent) {
        ConfigTable rules = parent.table("rules", "{ duplicate = \"error\" }");
        Map<String, Optional<Severity>> severities = new HashMap<>();
        if (rules == null) {
            return severities;
        }
        rules.allowing("rule", Catalogue.ids());
        for (String rule : rules.keys()) {
            RuleSetting setting = rules.text(rule, word -> Values.choice(RuleSetting.class, word));
            severities.put(
                    rule,
                    Optional.ofNullable(setting)
                            .filter(kept -> kept != RuleSetting.OFF)
                            .map(kept -> Severity.valueOf(kept.name())));
        }
        return severities;
    }
}
