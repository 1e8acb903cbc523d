/** The command line: one class a command, the options that they share, and the exit codes. */
@NullMarked
package dev.levelproof.cli;

import org.jspecify.annotations.NullMarked;
