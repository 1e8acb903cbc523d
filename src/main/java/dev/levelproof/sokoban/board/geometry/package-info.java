/** What follows from the shape of the floor: regions, walks, windows and symmetries. */
@NullMarked
package dev.levelproof.sokoban.board.geometry;

import org.jspecify.annotations.NullMarked;
