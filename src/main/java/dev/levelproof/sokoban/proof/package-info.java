/** Proves levels lost by searching parts of them, and writes the proofs down as certificates. */
@NullMarked
package dev.levelproof.sokoban.proof;

import org.jspecify.annotations.NullMarked;
