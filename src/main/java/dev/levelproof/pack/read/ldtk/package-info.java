/** Reads the projects of LDtk. */
@NullMarked
package dev.levelproof.pack.read.ldtk;

import org.jspecify.annotations.NullMarked;
