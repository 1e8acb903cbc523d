/** What the pipeline asks of a game. */
@NullMarked
package dev.levelproof.level.engine;

import org.jspecify.annotations.NullMarked;
