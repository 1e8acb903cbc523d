/** What changed between two sets of results, in a designer's words. */
@NullMarked
package dev.levelproof.report.diff;

import org.jspecify.annotations.NullMarked;
