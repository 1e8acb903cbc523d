/** Single steps that wait in a queue, and macro moves of one box. */
@NullMarked
package dev.levelproof.sokoban.board.moves;

import org.jspecify.annotations.NullMarked;
