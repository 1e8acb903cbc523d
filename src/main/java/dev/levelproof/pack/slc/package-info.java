/** SLC, the XML format of Sokoban programs. */
@NullMarked
package dev.levelproof.pack.slc;

import org.jspecify.annotations.NullMarked;
