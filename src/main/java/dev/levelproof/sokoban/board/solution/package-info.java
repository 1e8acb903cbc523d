/** Solutions: as pushes, replayed on the text of a level, or laid over an edited board. */
@NullMarked
package dev.levelproof.sokoban.board.solution;

import org.jspecify.annotations.NullMarked;
