/** The findings that need no search: one class a rule. */
@NullMarked
package dev.levelproof.sokoban.rules;

import org.jspecify.annotations.NullMarked;
