/** What can be told about a game or a level without playing it. */
@NullMarked
package dev.levelproof.puzzlescript.analysis;

import org.jspecify.annotations.NullMarked;
