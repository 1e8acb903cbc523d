/** Bytes to text and lines, and the limits on all input. */
@NullMarked
package dev.levelproof.pack.io;

import org.jspecify.annotations.NullMarked;
