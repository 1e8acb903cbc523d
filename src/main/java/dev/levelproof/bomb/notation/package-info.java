/** How bomb maps are written, for the readers of packs. */
@NullMarked
package dev.levelproof.bomb.notation;

import org.jspecify.annotations.NullMarked;
