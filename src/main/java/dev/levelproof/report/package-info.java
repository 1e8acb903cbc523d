/** One writer for each output format. Whatever a pack says stays text in all of them. */
@NullMarked
package dev.levelproof.report;

import org.jspecify.annotations.NullMarked;
