/** The graph of positions that all searches of a portfolio share. */
@NullMarked
package dev.levelproof.sokoban.search.graph;

import org.jspecify.annotations.NullMarked;
