package dev.levelproof.edit;

import dev.levelproof.pack.parse.value.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One file whose values have places. */
interface FieldFile {
    /**
     * The splices that change or add one value of a file.
     *
     * @param replaced null if the value is new
     */
    record Patch(FieldFile file, @Nullable Value replaced, List<Splice> splices) {}

    /** The file with these patches, once it has been parsed again and differs in nothing else. */
    byte[] with(List<Patch> patches) throws NotEditable;

    static NotEditable disturbed() {
        return new NotEditable("other values would change with those to be mended; mend it by hand");
    }
}
