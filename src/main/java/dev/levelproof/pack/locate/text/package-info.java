/** Step 2, locate: where the boards stand among the lines of a text. */
@NullMarked
package dev.levelproof.pack.locate.text;

import org.jspecify.annotations.NullMarked;
