/** Opening a database, H2 or PostgreSQL: its location, locks, schema and failures. */
@NullMarked
package dev.levelproof.store.database;

import org.jspecify.annotations.NullMarked;
