/** What {@code replay} does. */
@NullMarked
package dev.levelproof.workflow.replay;

import org.jspecify.annotations.NullMarked;
