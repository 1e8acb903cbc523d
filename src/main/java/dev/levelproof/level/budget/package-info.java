/** What may be spent on a level, and the count of what has been. */
@NullMarked
package dev.levelproof.level.budget;

import org.jspecify.annotations.NullMarked;
