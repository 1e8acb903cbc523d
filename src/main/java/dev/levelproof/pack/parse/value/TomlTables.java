package dev.levelproof.pack.parse.value;

import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.parse.value.ValueEvent.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Turns the headers of TOML's tables into the maps and lists that they open and close. */
final class TomlTables {
    private static final Pattern KEY = Pattern.compile("\"([^\"]*+)\"|'([^']*+)'|([^\\s.\\[\\]]++)");

    /** An open table. One that is {@code listed} is the last of an array of tables. */
    private record Table(String key, boolean listed) {}

    private final ValueStream values;
    private final List<Table> open = new ArrayList<>();
    private int depth = 1;

    TomlTables(ValueStream values) {
        this.values = values;
    }

    /** Whether no bracket is open but those of the tables, so that a header may follow. */
    boolean isBetweenValues() {
        return values.depth() == depth;
    }

    /** Takes a header, such as {@code [[world.level]]}. */
    void enter(String header) throws LimitExceeded {
        List<String> keys = KEY.matcher(header)
                .results()
                .map(key -> key.group(key.group(1) != null ? 1 : key.group(2) != null ? 2 : 3))
                .toList();
        if (keys.size() * 2 >= Limits.NESTING_DEPTH - 2) {
            throw new LimitExceeded("lists and objects may nest " + Limits.NESTING_DEPTH + " deep at most");
        }
        boolean listed = header.startsWith("[[");
        int shared = 0;
        while (shared < Math.min(keys.size(), open.size())
                && open.get(shared).key().equals(keys.get(shared))) {
            shared++;
        }
        while (open.size() > shared) {
            if (open.remove(open.size() - 1).listed()) {
                values.emit(Kind.CLOSE);
            }
            values.emit(Kind.CLOSE);
        }
        if (listed && shared == keys.size()) {
            values.emit(Kind.CLOSE);
            values.emit(Kind.MAP);
        }
        for (int i = shared; i < keys.size(); i++) {
            Table table = new Table(keys.get(i), listed && i == keys.size() - 1);
            values.emit(Kind.KEY, new Literal(table.key(), values.line()));
            if (table.listed()) {
                values.emit(Kind.LIST);
            }
            values.emit(Kind.MAP);
            open.add(table);
        }
        depth = values.depth();
    }
}
