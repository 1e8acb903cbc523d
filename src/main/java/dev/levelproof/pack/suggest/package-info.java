/** Step 4, suggest: guesses that are shown to the user, and never used to read a level. */
@NullMarked
package dev.levelproof.pack.suggest;

import org.jspecify.annotations.NullMarked;
