/** What {@code export} does: chooses levels, and writes them as a pack. */
@NullMarked
package dev.levelproof.workflow.export;

import org.jspecify.annotations.NullMarked;
