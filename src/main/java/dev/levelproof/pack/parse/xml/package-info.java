/** Step 1, parse: XML becomes elements with their places. */
@NullMarked
package dev.levelproof.pack.parse.xml;

import org.jspecify.annotations.NullMarked;
