/** The way in to the searches, and the portfolio that shares a budget between the strategies. */
@NullMarked
package dev.levelproof.sokoban.search;

import org.jspecify.annotations.NullMarked;
