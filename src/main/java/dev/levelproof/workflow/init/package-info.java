/** What {@code init} does: finds a game's levels, works out how to read them, and writes that down. */
@NullMarked
package dev.levelproof.workflow.init;

import org.jspecify.annotations.NullMarked;
