/** What {@code fix} does: works out the solutions and pars to store. */
@NullMarked
package dev.levelproof.workflow.fix;

import org.jspecify.annotations.NullMarked;
