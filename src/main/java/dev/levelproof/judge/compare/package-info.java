/** The rules that hold a level against other levels. */
@NullMarked
package dev.levelproof.judge.compare;

import org.jspecify.annotations.NullMarked;
