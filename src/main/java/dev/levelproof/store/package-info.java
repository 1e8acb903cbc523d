/** What a database keeps: runs with their results, and the cache of outcomes. */
@NullMarked
package dev.levelproof.store;

import org.jspecify.annotations.NullMarked;
