/** The board, and the geometry that every search shares. */
@NullMarked
package dev.levelproof.sokoban.board;

import org.jspecify.annotations.NullMarked;
