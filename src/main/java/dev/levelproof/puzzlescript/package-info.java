/** Plays and solves levels by the rules of a PuzzleScript game. {@code PuzzleScript} is the way in. */
@NullMarked
package dev.levelproof.puzzlescript;

import org.jspecify.annotations.NullMarked;
