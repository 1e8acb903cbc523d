/** A compiled game and its boards as immutable values, which the compiler makes and every other part reads. */
@NullMarked
package dev.levelproof.puzzlescript.model;

import org.jspecify.annotations.NullMarked;
