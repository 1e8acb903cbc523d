/** Files to levels and back: folders, archives, encodings, and one reader and writer a format. */
@NullMarked
package dev.levelproof.pack;

import org.jspecify.annotations.NullMarked;
