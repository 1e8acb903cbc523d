/** Reads a game's text section by section, and expands its rules. {@code ScriptCompiler} is the way in. */
@NullMarked
package dev.levelproof.puzzlescript.language;

import org.jspecify.annotations.NullMarked;
