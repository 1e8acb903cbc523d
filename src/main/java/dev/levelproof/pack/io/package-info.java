/** Bytes to text: folders, archives, encodings, lines, and the limits on them all. */
@NullMarked
package dev.levelproof.pack.io;

import org.jspecify.annotations.NullMarked;
