/**
 * The bomb game: maps, the best first bomb, and plans with the fewest bombs. {@link dev.levelproof.bomb.BombEngine} is
 * the way in.
 *
 * <p>Two facts carry the planner, and docs/internals/bomb-planner.md proves both. Whatever a bomb destroys joins the
 * player's region, so the region is the whole state. And a larger region is never worse, with or without {@code
 * Retreat}.
 */
@NullMarked
package dev.levelproof.bomb;

import org.jspecify.annotations.NullMarked;
