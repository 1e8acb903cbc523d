package dev.levelproof.pack.locate.value;

import dev.levelproof.pack.parse.value.Value;
import org.jspecify.annotations.Nullable;

/** Says which values of a file are levels. It is shown the file in its order, in pieces that fit in memory. */
interface Locator {
    /** Takes a value at the top of a file of data, which may have many. */
    void document(Value value);

    /**
     * Takes some members of a list or map that is too large to hold, or all of a file of source code.
     *
     * @param first the index of the first of them
     * @param cutShort whether the file breaks off before the end of the list or map
     */
    void members(Value.Group some, int first, ValuePlace place, boolean cutShort);

    /** Where a member of a list or map stands that is itself too large to hold; {@code null} to pass it over. */
    @Nullable
    ValuePlace enter(ValuePlace place, String key, int index);

    /** Whether each member of the list or map at this place is known to be a level. */
    boolean isContainer(ValuePlace place);

    /** Ends the file. */
    void end();
}
