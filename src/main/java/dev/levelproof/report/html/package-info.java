/**
 * The HTML report. Templates in {@code src/main/jte} draw the summary; the scripts among this package's resources draw
 * packs, the table and each level from chunks of JSON that they load only when needed.
 */
@NullMarked
package dev.levelproof.report.html;

import org.jspecify.annotations.NullMarked;
