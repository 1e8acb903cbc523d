/** Step 1, parse: JSON, YAML and source code become values with their places. */
@NullMarked
package dev.levelproof.pack.parse.value;

import org.jspecify.annotations.NullMarked;
