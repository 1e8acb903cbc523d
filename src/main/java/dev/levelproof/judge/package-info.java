/** From a level to its result: picks the game, checks the level's notes, and applies pack-wide rules and policy. */
@NullMarked
package dev.levelproof.judge;

import org.jspecify.annotations.NullMarked;
