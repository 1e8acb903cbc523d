/** Finds the earlier versions of levels in the stored runs. */
@NullMarked
package dev.levelproof.job.history;

import org.jspecify.annotations.NullMarked;
