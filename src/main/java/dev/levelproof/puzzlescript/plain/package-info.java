/**
 * The interpreter that reads like PuzzleScript's manual, and a search that prunes nothing. They share no code with the
 * fast ones, whose answers they check.
 */
@NullMarked
package dev.levelproof.puzzlescript.plain;

import org.jspecify.annotations.NullMarked;
