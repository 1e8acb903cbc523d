/** How Sokoban's levels are written, for the readers of packs. */
@NullMarked
package dev.levelproof.sokoban.notation;

import org.jspecify.annotations.NullMarked;
