/** What a team makes of findings, and the review that applies it to a run. */
@NullMarked
package dev.levelproof.judge.policy;

import org.jspecify.annotations.NullMarked;
