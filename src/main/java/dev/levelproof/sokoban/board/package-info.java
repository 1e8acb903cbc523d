/** The board and its rules as drawn, and the prices of the operations on it. */
@NullMarked
package dev.levelproof.sokoban.board;

import org.jspecify.annotations.NullMarked;
