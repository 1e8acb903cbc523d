/** A map as a graph of shots with no order in it, and what shrinks that graph or bounds its plans. */
@NullMarked
package dev.levelproof.bomb.shots;

import org.jspecify.annotations.NullMarked;
