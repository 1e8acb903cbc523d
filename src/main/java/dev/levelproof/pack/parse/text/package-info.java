/** Step 1, parse: plain text becomes numbered lines, each marked with what it holds. */
@NullMarked
package dev.levelproof.pack.parse.text;

import org.jspecify.annotations.NullMarked;
