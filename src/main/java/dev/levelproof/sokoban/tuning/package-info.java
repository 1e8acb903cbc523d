/** The numbers that steer the searches of the classic game. */
@NullMarked
package dev.levelproof.sokoban.tuning;

import org.jspecify.annotations.NullMarked;
