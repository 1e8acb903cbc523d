/** Collections of ints, and the counting of effort, which all parts of the bomb planner share. */
@NullMarked
package dev.levelproof.bomb.util;

import org.jspecify.annotations.NullMarked;
