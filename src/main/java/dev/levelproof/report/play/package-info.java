/** Shows a level that is being played, to people and to programs. */
@NullMarked
package dev.levelproof.report.play;

import org.jspecify.annotations.NullMarked;
