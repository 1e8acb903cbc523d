/** Step 3, read: a board and what stands with it become a level. Each format has a sub-package. */
@NullMarked
package dev.levelproof.pack.read;

import org.jspecify.annotations.NullMarked;
