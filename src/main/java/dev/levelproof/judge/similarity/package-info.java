/** Finds boards that differ in a few cells, without comparing each with each. */
@NullMarked
package dev.levelproof.judge.similarity;

import org.jspecify.annotations.NullMarked;
