/** Step 2, locate: where the boards stand among nested values. */
@NullMarked
package dev.levelproof.pack.locate.value;

import org.jspecify.annotations.NullMarked;
