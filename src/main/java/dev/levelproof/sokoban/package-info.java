/** The game of Sokoban, as the pipeline sees it. */
@NullMarked
package dev.levelproof.sokoban;

import org.jspecify.annotations.NullMarked;
