/** A search that prunes nothing, which gives a second opinion on what the others claim to have proved. */
@NullMarked
package dev.levelproof.sokoban.plain;

import org.jspecify.annotations.NullMarked;
