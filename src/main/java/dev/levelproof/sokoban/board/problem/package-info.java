/** A level as a search sees it: positions, the steps that they allow, and bounds on the pushes left. */
@NullMarked
package dev.levelproof.sokoban.board.problem;

import org.jspecify.annotations.NullMarked;
