/** Reads the maps of Tiled. */
@NullMarked
package dev.levelproof.pack.read.tiled;

import org.jspecify.annotations.NullMarked;
