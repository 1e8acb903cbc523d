/** The notes that every game has: pars, limits and expected verdicts. */
@NullMarked
package dev.levelproof.judge.notes;

import org.jspecify.annotations.NullMarked;
