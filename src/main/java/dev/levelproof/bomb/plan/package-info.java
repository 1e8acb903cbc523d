/** Finds plans, bounds their length, and turns them into walks. */
@NullMarked
package dev.levelproof.bomb.plan;

import org.jspecify.annotations.NullMarked;
