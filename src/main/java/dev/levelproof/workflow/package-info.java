/** What the commands do that store nothing, and the outputs of those that give verdicts. Free of picocli. */
@NullMarked
package dev.levelproof.workflow;

import org.jspecify.annotations.NullMarked;
