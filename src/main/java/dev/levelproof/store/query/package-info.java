/** Questions about stored runs: a user's SQL, and ready-made statistics. */
@NullMarked
package dev.levelproof.store.query;

import org.jspecify.annotations.NullMarked;
