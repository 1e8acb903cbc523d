/** The searches, and the portfolio that shares a budget between them. */
@NullMarked
package dev.levelproof.sokoban.search;

import org.jspecify.annotations.NullMarked;
