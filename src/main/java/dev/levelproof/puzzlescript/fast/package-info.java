/** The interpreter that the search uses: rules matched by shifting bitboards, and only when they might match. */
@NullMarked
package dev.levelproof.puzzlescript.fast;

import org.jspecify.annotations.NullMarked;
