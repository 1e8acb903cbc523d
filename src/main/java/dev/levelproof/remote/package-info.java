/** Judging on other machines: the queue in PostgreSQL, the manager that fills it, and the workers. */
@NullMarked
package dev.levelproof.remote;

import org.jspecify.annotations.NullMarked;
