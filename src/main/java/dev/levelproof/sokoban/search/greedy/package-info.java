/** Best-first search by single steps. It is complete, so it can prove a level unsolvable. */
@NullMarked
package dev.levelproof.sokoban.search.greedy;

import org.jspecify.annotations.NullMarked;
