/** What the readers of packs ask of a game: how its levels are written. */
@NullMarked
package dev.levelproof.level.notation;

import org.jspecify.annotations.NullMarked;
