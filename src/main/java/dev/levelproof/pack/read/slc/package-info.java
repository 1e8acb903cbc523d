/** Reads SLC. */
@NullMarked
package dev.levelproof.pack.read.slc;

import org.jspecify.annotations.NullMarked;
