/** Feature-space search by macro moves, along packing plans. It finds solutions and proves nothing. */
@NullMarked
package dev.levelproof.sokoban.search.fess;

import org.jspecify.annotations.NullMarked;
