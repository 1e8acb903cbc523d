/** Levels, outcomes and results as the bytes that a database holds. */
@NullMarked
package dev.levelproof.store.codec;

import org.jspecify.annotations.NullMarked;
