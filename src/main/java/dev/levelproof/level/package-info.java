/** Plain values that every other package shares, and the interface behind which each game stands. */
@NullMarked
package dev.levelproof.level;

import org.jspecify.annotations.NullMarked;
