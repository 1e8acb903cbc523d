/** Sokoban under a {@code Win:} note: the searches for levels with pits, exits, or boxes or goals to spare. */
@NullMarked
package dev.levelproof.sokoban.variant;

import org.jspecify.annotations.NullMarked;
