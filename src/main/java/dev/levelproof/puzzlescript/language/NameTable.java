package dev.levelproof.puzzlescript.language;

import dev.levelproof.puzzlescript.model.ObjectSet;
import dev.levelproof.puzzlescript.model.ScriptLimits;
import dev.levelproof.puzzlescript.model.Selector;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The names of a game: those of its objects, and those that LEGEND defines from earlier ones. */
final class NameTable {

    /**
     * What a name means.
     *
     * @param members in the order in which they were written, which is the order in which rules expand
     * @param aggregate whether it was defined with {@code and}
     */
    record Meaning(List<Integer> members, boolean aggregate, ObjectSet objects) {
        Meaning(List<Integer> members, boolean aggregate) {
            this(
                    members,
                    aggregate && members.size() > 1,
                    ObjectSet.of(members.stream().mapToInt(id -> id)));
        }

        boolean isProperty() {
            return !aggregate && members.size() > 1;
        }

        Selector selector() {
            return new Selector(objects, aggregate);
        }
    }

    private final Map<String, Meaning> meanings = new LinkedHashMap<>();
    private final Map<String, Integer> lines = new HashMap<>();

    NameTable(List<ObjectsReader.Declared> objects, List<ScriptLine> legend, FaultLog faults) {
        for (int id = 0; id < objects.size(); id++) {
            ObjectsReader.Declared object = objects.get(id);
            Meaning meaning = new Meaning(List.of(id), false);
            faults.attempt(() -> object.names().stream()
                    .map(ScriptLine::lower)
                    .distinct()
                    .forEach(name -> define(name, meaning, object.line())));
        }
        if (legend.size() > ScriptLimits.NAMES) {
            int line = legend.get(ScriptLimits.NAMES).number();
            throw ScriptRefusal.tooLarge(line, "the legend", ScriptLimits.NAMES, "entries", "use fewer");
        }
        legend.forEach(line -> faults.attempt(() -> readEntry(line)));
    }

    boolean has(String name) {
        return meanings.containsKey(ScriptLine.lower(name));
    }

    /** What a name that is used on this line means. */
    Meaning get(String name, int line) {
        Meaning meaning = meanings.get(ScriptLine.lower(name));
        if (meaning == null) {
            throw ScriptRefusal.unknownName(line, name);
        }
        return meaning;
    }

    /** The line that defines a name. */
    int lineOf(String name) {
        return lines.getOrDefault(name, 1);
    }

    /** Every name, in the order of the file. */
    Map<String, Selector> selectors() {
        Map<String, Selector> selectors = new LinkedHashMap<>();
        meanings.forEach((name, meaning) -> selectors.put(name, meaning.selector()));
        return Collections.unmodifiableMap(selectors);
    }

    private void define(String name, Meaning meaning, int line) {
        if (meanings.putIfAbsent(name, meaning) != null) {
            throw ScriptRefusal.invalid(
                    line,
                    ScriptRefusal.quote(name) + " is already defined on line " + lineOf(name),
                    "rename one of them");
        }
        lines.put(name, line);
    }

    private void readEntry(ScriptLine line) {
        String text = ScriptLine.lower(line.text());
        int equals = text.indexOf('=', 1);
        List<String> key = ScriptLine.words(text.substring(0, Math.max(0, equals)));
        List<String> words = ScriptLine.words(text.substring(equals + 1));
        Set<String> joiners = new HashSet<>();
        for (int at = 1; at < words.size(); at += 2) {
            joiners.add(words.get(at));
        }
        boolean aggregate = joiners.equals(Set.of("and"));
        if (key.size() != 1
                || words.size() % 2 == 0
                || !(aggregate || Set.of("or").containsAll(joiners))) {
            throw ScriptRefusal.invalid(
                    line.number(),
                    "this is not an entry of the legend",
                    "write 'A = B', 'A = B or C' or 'A = B and C', without mixing 'and' and 'or'");
        }
        Set<Integer> members = new LinkedHashSet<>();
        for (int at = 0; at < words.size(); at += 2) {
            Meaning part = get(words.get(at), line.number());
            if (words.size() == 1) {
                aggregate = part.aggregate();
            } else if (aggregate ? part.isProperty() : part.aggregate()) {
                throw ScriptRefusal.invalid(
                        line.number(),
                        ScriptRefusal.quote(words.get(at)) + " is defined with '" + (aggregate ? "or" : "and")
                                + "', which cannot be mixed with '" + words.get(1) + "'",
                        "name its objects one by one");
            }
            members.addAll(part.members());
        }
        define(key.get(0), new Meaning(List.copyOf(members), aggregate), line.number());
    }
}
