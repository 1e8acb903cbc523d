package dev.levelproof.pack.board;

import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.settings.SymbolTable;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an editor has put on a map: a kind of tile, a value or an object. It says nothing of what that means.
 *
 * @param names the tokens by which a legend may call it. If none has a meaning, messages use the last
 * @param label how a message points to it, as in "the object 7 on the layer 'Crates'"
 * @param line the line of the file that holds it or its layer
 * @param counted whether it is one object, so that a second on its cell is one more. Tiles only repeat each other
 */
public record Thing(List<String> names, String label, int line, boolean counted) {
    public Thing {
        names = names.stream().map(Thing::clipped).toList();
    }

    /** A name is copied for each thing that has it, so one of megabytes must not be. */
    public static String clipped(String name) {
        return name.substring(0, Math.min(name.length(), Limits.TITLE_LENGTH));
    }

    /** The name that messages use. */
    public String token() {
        return names.get(names.size() - 1);
    }

    /** The symbol of the first name that the legend defines, or else of the first that is the name of a tile. */
    public @Nullable Character meaning(SymbolTable legend) {
        return Stream.concat(names.stream().filter(legend::defines), names.stream())
                .map(legend::meaningOf)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }
}
