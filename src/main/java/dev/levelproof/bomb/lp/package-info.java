/** Proofs of the fewest bombs by branch and cut, over a linear programme of landmarks. */
@NullMarked
package dev.levelproof.bomb.lp;

import org.jspecify.annotations.NullMarked;
