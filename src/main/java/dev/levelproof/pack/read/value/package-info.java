/** Reads JSON, JSON Lines, YAML and source code. */
@NullMarked
package dev.levelproof.pack.read.value;

import org.jspecify.annotations.NullMarked;
