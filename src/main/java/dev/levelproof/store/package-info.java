/** The database: its schema, the runs that it keeps, the cache of outcomes, and queries. */
@NullMarked
package dev.levelproof.store;

import org.jspecify.annotations.NullMarked;
