/** A bomb map and the rules of the game: reading a map, playing on it, and replaying a plan. */
@NullMarked
package dev.levelproof.bomb.map;

import org.jspecify.annotations.NullMarked;
