/** What {@code solve} does, once or after each save. */
@NullMarked
package dev.levelproof.workflow.solve;

import org.jspecify.annotations.NullMarked;
