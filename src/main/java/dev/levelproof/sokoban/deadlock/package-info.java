/** Rules that prove a position lost, or some of its moves needless. Every one of them is safe for a proof. */
@NullMarked
package dev.levelproof.sokoban.deadlock;

import org.jspecify.annotations.NullMarked;
