package dev.levelproof.pack.locate.value;

import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.settings.FieldName;

/** A field. One that is nested is named by its path, and one without a key by its index. */
public record NamedValue(String name, Value value) {
    /** The name without the path to it, and without what sets its words apart. */
    public String plainName() {
        return FieldName.normal(name.substring(name.lastIndexOf('.') + 1));
    }
}
