/** Boards that are values in data or code: JSON, JSON Lines, YAML, and the literals of any programming language. */
@NullMarked
package dev.levelproof.pack.grid;

import org.jspecify.annotations.NullMarked;
