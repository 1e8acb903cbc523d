/** Folders, archives and compressed files, as the entries that they hold. */
@NullMarked
package dev.levelproof.pack.io.archive;

import org.jspecify.annotations.NullMarked;
