/** The files of level editors, which keep a level in layers: Tiled, LDtk and PuzzleScript. */
@NullMarked
package dev.levelproof.pack.editor;

import org.jspecify.annotations.NullMarked;
