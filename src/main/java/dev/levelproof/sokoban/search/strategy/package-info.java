/** What a strategy must offer to take part in the portfolio. */
@NullMarked
package dev.levelproof.sokoban.search.strategy;

import org.jspecify.annotations.NullMarked;
