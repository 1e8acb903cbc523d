/** Local search from both ends of a level, which moves a few neighbouring boxes at a time until the two ends meet. */
@NullMarked
package dev.levelproof.sokoban.search.local;

import org.jspecify.annotations.NullMarked;
