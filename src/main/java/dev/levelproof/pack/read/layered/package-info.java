/** What the readers of map editors share: layers of tiles and objects, and the cells on which those fall. */
@NullMarked
package dev.levelproof.pack.read.layered;

import org.jspecify.annotations.NullMarked;
