package dev.levelproof.workflow.init;

import dev.levelproof.judge.engine.Engines;
import dev.levelproof.pack.settings.CellAxes;
import dev.levelproof.pack.settings.Layout;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Spells the values of levelproof.toml. */
final class Toml {
    private static final int LONGEST_LIST = 100;

    private Toml() {}

    static String string(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (Character.isISOControl(c)) {
                quoted.append(String.format(Locale.ROOT, "\\u%04X", (int) c));
            } else {
                quoted.append(c == '"' || c == '\\' ? "\\" : "").append(c);
            }
        }
        return quoted.append('"').toString();
    }

    static String list(Collection<String> texts) {
        return texts.stream().map(Toml::string).collect(Collectors.joining(", ", "[", "]"));
    }

    /** A list that has a line for each member, if it is long. */
    static String longList(Collection<String> texts) {
        return list(texts).length() <= LONGEST_LIST
                ? list(texts)
                : texts.stream().map(text -> "    " + string(text) + ",\n").collect(Collectors.joining("", "[\n", "]"));
    }

    /** The lines of {@code [[packs]]} that state a reading. */
    static List<String> lines(Reading reading) {
        List<String> lines = new ArrayList<>();
        if (reading.game() != null) {
            lines.add("game = " + string(reading.game().id()));
        }
        Layout layout = reading.layout();
        if (layout.levels() != null) {
            lines.add("levels = " + string(layout.levels().toString()));
        }
        if (!reading.legendText().isEmpty()) {
            lines.add("legend = " + string(reading.legendText()));
        }
        if (!layout.fields().isEmpty()) {
            lines.add(Layout.roles(Engines.notations()).stream()
                    .filter(layout.fields()::containsKey)
                    .map(role -> role + " = " + string(layout.fields().getOrDefault(role, "")))
                    .collect(Collectors.joining(", ", "fields = { ", " }")));
        }
        if (layout.cells() != null) {
            lines.add("cells = { " + String.join(", ", keysOf(layout.cells())) + " }");
        }
        if (!reading.notes().isEmpty()) {
            lines.add("notes = "
                    + list(reading.notes().stream()
                            .map(note -> note.key() + ": " + note.value())
                            .toList()));
        }
        return lines;
    }

    private static List<String> keysOf(CellAxes axes) {
        List<String> keys = new ArrayList<>();
        if (axes.order() != CellAxes.USUAL.order()) {
            keys.add("order = "
                    + string(axes.order().name().toLowerCase(Locale.ROOT).replace('_', '-')));
        }
        if (axes.yUp()) {
            keys.add("y = \"up\"");
        }
        if (axes.first() != CellAxes.USUAL.first()) {
            keys.add("first = " + number(axes.first()));
        }
        if (axes.size() != CellAxes.USUAL.size()) {
            keys.add("size = " + number(axes.size()));
        }
        return keys;
    }

    private static String number(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }
}
