/** The answers that {@code stats} gives. */
@NullMarked
package dev.levelproof.workflow.stats;

import org.jspecify.annotations.NullMarked;
