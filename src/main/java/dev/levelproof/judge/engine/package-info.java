/** The games' engines, and what goes wrong in them. */
@NullMarked
package dev.levelproof.judge.engine;

import org.jspecify.annotations.NullMarked;
