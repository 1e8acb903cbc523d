/** What {@code diff} does: judges two sides, and compares them. */
@NullMarked
package dev.levelproof.workflow.diff;

import org.jspecify.annotations.NullMarked;
