/** What is amiss in the design of a solvable level. Each claim is proved within a fixed effort, or not made. */
@NullMarked
package dev.levelproof.sokoban.review;

import org.jspecify.annotations.NullMarked;
