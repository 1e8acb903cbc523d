/** Step 2, locate: whether something is a board. This step guesses. */
@NullMarked
package dev.levelproof.pack.locate;

import org.jspecify.annotations.NullMarked;
