package dev.levelproof.workflow.diff;

import dev.levelproof.config.Settings;
import dev.levelproof.judge.policy.Policy;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import java.io.File;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Where each pack of one side of a diff would stand on the other. The settings and the baseline name packs by their
 * paths, so a copy of the levels in another folder would otherwise be read and weighed differently.
 */
final class NewPlaces {
    /** For a side that stands where it belongs. */
    static final NewPlaces SAME = new NewPlaces(UnaryOperator.identity());

    private final UnaryOperator<String> rule;
    private final Map<String, String> places = new ConcurrentHashMap<>();

    private NewPlaces(UnaryOperator<String> rule) {
        this.rule = rule;
    }

    /** For the packs of {@code from}. Each of the two is a file, an archive, a folder or a pipe. */
    static NewPlaces between(RereadablePath from, RereadablePath to) {
        String origin = from.packName();
        String target = to.packName();
        boolean fromFolder = !from.hasBytes();
        boolean toFolder = !to.hasBytes();
        return new NewPlaces(pack -> {
            String inside = pack.length() > origin.length() ? pack.substring(origin.length() + 1) : "";
            if (toFolder) {
                return fromFolder ? target + "/" + inside : within(target, inside.isEmpty() ? origin : inside);
            }
            if (inside.isEmpty()) {
                return target;
            }
            return fromFolder && nameOf(inside).equals(nameOf(target)) ? target : target + "!" + inside;
        });
    }

    /** Against results: a pack stands for the longest of their packs that its path ends with. */
    static NewPlaces among(Set<String> packs) {
        Map<String, String> byRelativeName = new HashMap<>();
        packs.forEach(pack -> byRelativeName.put(pack.replaceFirst("^\\.?/", ""), pack));
        return new NewPlaces(pack -> tails(pack).stream()
                .map(byRelativeName::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(pack));
    }

    String of(String pack) {
        return places.computeIfAbsent(pack, rule);
    }

    /** Settings that give each pack what these would give it in its new place. */
    Settings applyTo(Settings settings) {
        return new Settings(
                settings.paths(),
                settings.read().renaming(this::of),
                settings.budget(),
                settings.optimize(),
                settings.threads(),
                settings.failOn(),
                applyTo(settings.policy()),
                settings.shard(),
                settings.certificates());
    }

    private Policy applyTo(Policy policy) {
        List<Policy.Scope> scopes = policy.scopes().stream()
                .map(scope -> new Policy.Scope(
                        applyTo(scope.packs()), scope.severities(), scope.range(), scope.unconfirmed()))
                .toList();
        return new Policy(scopes, () -> applyTo(policy.baseline().get()), policy.denyUnknown(), policy.optIns());
    }

    private Predicate<String> applyTo(Predicate<String> packs) {
        return pack -> packs.test(of(pack));
    }

    private BiPredicate<Level, Finding> applyTo(BiPredicate<Level, Finding> baseline) {
        return (level, finding) -> baseline.test(level.inPack(of(level.source().pack())), finding);
    }

    /**
     * A file, or a member of an archive, may lie in folders that the other side lacks. It stands for the longest end
     * of its path that the folder has, and otherwise lies at the top.
     */
    private static String within(String folder, String path) {
        return tails(path).stream()
                .map(tail -> folder + "/" + tail)
                .filter(place -> new File(place).isFile())
                .findFirst()
                .orElse(folder + "/" + nameOf(path));
    }

    /** {@code a/b/c}, {@code b/c} and {@code c}. */
    private static List<String> tails(String path) {
        List<String> names = List.of(path.split("/"));
        return IntStream.range(0, names.size())
                .mapToObj(first -> String.join("/", names.subList(first, names.size())))
                .toList();
    }

    private static String nameOf(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }
}
