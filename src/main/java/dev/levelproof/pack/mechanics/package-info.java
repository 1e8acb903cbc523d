/** Files of rules by which the levels of other files are played, and what those levels' tokens then mean. */
@NullMarked
package dev.levelproof.pack.mechanics;

import org.jspecify.annotations.NullMarked;
