/** The named fields of a level in any format: each is read, ignored by name, or reported. */
@NullMarked
package dev.levelproof.pack.read.field;

import org.jspecify.annotations.NullMarked;
