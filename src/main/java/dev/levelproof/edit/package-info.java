/** Changes the solutions and pars of a text pack in place, and keeps every other byte. */
@NullMarked
package dev.levelproof.edit;

import org.jspecify.annotations.NullMarked;
