/** The kinds of finding, and those that every game shares. */
@NullMarked
package dev.levelproof.level.rule;

import org.jspecify.annotations.NullMarked;
