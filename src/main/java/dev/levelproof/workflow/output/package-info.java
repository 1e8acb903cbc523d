/** Decides which files a command may write, and writes them whole or not at all. */
@NullMarked
package dev.levelproof.workflow.output;

import org.jspecify.annotations.NullMarked;
