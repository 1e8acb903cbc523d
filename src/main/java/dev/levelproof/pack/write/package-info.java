/** Levels to files. */
@NullMarked
package dev.levelproof.pack.write;

import org.jspecify.annotations.NullMarked;
