/** The one loop that turns levels into results in input order, and what plugs into it. */
@NullMarked
package dev.levelproof.judge.loop;

import org.jspecify.annotations.NullMarked;
