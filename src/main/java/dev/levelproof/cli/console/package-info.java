/** The standard streams, the progress bar and signals. */
@NullMarked
package dev.levelproof.cli.console;

import org.jspecify.annotations.NullMarked;
