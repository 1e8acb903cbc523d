/** Grids of cells, and the ways in which rows are written. Every step of reading uses them. */
@NullMarked
package dev.levelproof.pack.board;

import org.jspecify.annotations.NullMarked;
