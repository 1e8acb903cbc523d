/** The searches. They share one graph of states, so no move is played twice. {@code SceneSolver} is the way in. */
@NullMarked
package dev.levelproof.puzzlescript.search;

import org.jspecify.annotations.NullMarked;
