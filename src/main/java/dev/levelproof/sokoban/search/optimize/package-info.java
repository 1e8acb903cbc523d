/** Shortens a solution, and proves it shortest. */
@NullMarked
package dev.levelproof.sokoban.search.optimize;

import org.jspecify.annotations.NullMarked;
