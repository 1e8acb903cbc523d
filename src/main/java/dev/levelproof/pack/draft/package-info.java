/** What all formats share: the contract of a format, and the way from a grid and its notes to a level. */
@NullMarked
package dev.levelproof.pack.draft;

import org.jspecify.annotations.NullMarked;
