package dev.levelproof.pack.locate.value;

import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.settings.FieldName;
import dev.levelproof.pack.settings.FieldRoles;
import dev.levelproof.pack.settings.PackSettings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives each level its entry of a list such as {@code pars}, which stands beside the levels and has one for each. */
final class ParallelLists implements Consumer<Member> {
    private final PackSettings settings;
    private final Consumer<Member> found;

    /** The members of the map that is being visited, if it has such lists. */
    private @Nullable List<Member> held;

    ParallelLists(PackSettings settings, Consumer<Member> found) {
        this.settings = settings;
        this.found = found;
    }

    /** The name that one entry would have as a field of its level; {@code null} if this is no such list. */
    static @Nullable String entryName(String name, Value list, boolean isVariable, PackSettings settings) {
        if (!(list instanceof Value.Group) || settings.layout().ignores(name)) {
            return null;
        }
        String role = FieldRoles.of(name, settings);
        if ("solution".equals(role)) {
            // Under the singular, a list is one solution in steps.
            boolean several =
                    FieldName.normal(name).endsWith("s") || settings.layout().roleOf(name) != null;
            return several && !name.contains("[") && holdsString(list) ? name : null;
        }
        if (role != null) {
            // In data, a list under a name such as moveLimit gives the thresholds of all levels.
            boolean thresholds = !isVariable && FieldName.normal(name).endsWith("limit");
            return list.isList() && !thresholds && givesLengths(name, list, isVariable, settings) ? name : null;
        }
        String bare = name.replaceAll("\\[.*|\\d", "")
                .replaceFirst("(?i)^_*(?:levels?|stages?)?_*", "")
                .replaceFirst("(?i)_*(?:list|table|values|(?:by|per)_?level)$", "");
        // A map of limits is as likely a program's.
        boolean strict = isVariable || !list.isList();
        return Stream.of(bare, bare.replaceFirst("(?i)s$", ""))
                .filter(entry -> givesLengths(entry, list, strict, settings) || givesWords(entry, list, settings))
                .findFirst()
                .orElse(null);
    }

    private static boolean givesLengths(String name, Value list, boolean strict, PackSettings settings) {
        String role = FieldRoles.of(name, settings);
        if (!"par".equals(role) && !"limit".equals(role)) {
            return false;
        }
        return (strict && settings.layout().roleOf(name) == null) ? holdsLength(name, list, settings) : !list.isBlank();
    }

    private static boolean givesWords(String name, Value list, PackSettings settings) {
        String role = FieldRoles.of(name, settings);
        return ("solution".equals(role) || ("variant".equals(role) && list.isList())) && holdsString(list);
    }

    private static boolean holdsString(Value value) {
        return (value.isString() && !value.isBlank()) || value.items().stream().anyMatch(ParallelLists::holdsString);
    }

    private static boolean holdsLength(String name, Value value, PackSettings settings) {
        return LevelParts.isLength(name, value, settings)
                || value.items().stream().anyMatch(item -> holdsLength(name, item, settings));
    }

    @Override
    public void accept(Member member) {
        if (held == null) {
            found.accept(member);
        } else {
            held.add(member);
        }
    }

    /** Visits a map. {@code around} is {@code place} with what the map says of its levels. */
    void within(ValuePlace place, ValuePlace around, Runnable visit) {
        List<Unapplied> lists = around.unapplied()
                .subList(place.unapplied().size(), around.unapplied().size());
        if (lists.isEmpty()) {
            visit.run();
            return;
        }
        List<Member> outer = held;
        List<Member> members = new ArrayList<>();
        held = members;
        visit.run();
        held = outer;
        for (Unapplied outside : lists) {
            NamedValue field = outside.field();
            if (entryName(field.name(), field.value(), false, settings) != null
                    || entryName(field.name(), field.value(), true, settings) != null) {
                distribute(outside, members);
            } else {
                settle(outside, members);
            }
        }
        members.forEach(this);
    }

    /** Withdraws a claim that turns out to be levels itself, and gives one to the only level beside it. */
    private void settle(Unapplied claim, List<Member> members) {
        Value value = claim.field().value();
        Set<Value> parts = Collections.newSetFromMap(new IdentityHashMap<>());
        addParts(value, parts);
        if (members.stream().anyMatch(member -> parts.contains(member.value()))) {
            members.replaceAll(member ->
                    new Member(member.value(), member.key(), member.place().without(claim), member.listed()));
        } else if (members.size() == 1
                && members.get(0).place().has(claim)
                && OutsideClaims.suitsOnlyLevel(claim.field(), settings)) {
            Member only = members.get(0);
            List<NamedValue> listed = new ArrayList<>(only.listed());
            listed.add(claim.field());
            members.set(0, new Member(only.value(), only.key(), only.place().without(claim), listed));
        }
    }

    private static void addParts(Value value, Set<Value> parts) {
        if (parts.add(value)) {
            value.items().forEach(item -> addParts(item, parts));
        }
    }

    private void distribute(Unapplied list, List<Member> members) {
        Value entries = list.field().value();
        String name = entryName(list.field().name(), entries, false, settings);
        boolean fits = entries.items().size() == members.size()
                && (entries.isList() || members.stream().allMatch(member -> entries.has(member.key())));
        Unapplied misfit = new Unapplied(
                list.field(),
                entries.items().size() == members.size()
                        ? "does not have the keys of the levels beside it; make it a list in their order"
                        : "has a length of " + entries.items().size() + ", but the levels beside it number "
                                + members.size() + "; give it one entry for each, or put each entry into its level");
        for (int i = 0; i < members.size(); i++) {
            Member member = members.get(i);
            List<NamedValue> listed = new ArrayList<>(member.listed());
            ValuePlace place = member.place().without(list);
            if (fits) {
                listed.add(new NamedValue(
                        name == null ? list.field().name() : name,
                        entries.isList() ? entries.get(i) : entries.get(member.key())));
            }
            members.set(i, new Member(member.value(), member.key(), fits ? place : place.with(misfit), listed));
        }
    }
}
