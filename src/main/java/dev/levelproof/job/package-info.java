/** The Spring Batch job behind {@code validate}, and the other work on whole runs: merging, pruning and reporting. */
@NullMarked
package dev.levelproof.job;

import org.jspecify.annotations.NullMarked;
