/** How hard a level is for a person. Nothing here depends on the solver, a budget or a clock. */
@NullMarked
package dev.levelproof.sokoban.difficulty;

import org.jspecify.annotations.NullMarked;
