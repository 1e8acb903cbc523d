/** The formats that belong to one game by their specification. No other reader may name a game. */
@NullMarked
package dev.levelproof.pack.read.onegame;

import org.jspecify.annotations.NullMarked;
