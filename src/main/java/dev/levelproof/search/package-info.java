/** What the search of any game needs: the count of its effort and memory, and tables and queues that keep to it. */
@NullMarked
package dev.levelproof.search;

import org.jspecify.annotations.NullMarked;
