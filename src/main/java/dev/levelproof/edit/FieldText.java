package dev.levelproof.edit;

import java.util.List;

/** What a field is to hold: one text, or a list of them. */
record FieldText(List<String> items, boolean isList) {
    static FieldText of(String text) {
        return new FieldText(List.of(text), false);
    }

    String text() {
        return String.join("", items);
    }
}
