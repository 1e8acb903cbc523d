/** Why a lost level is lost, and the smallest edit that repairs it. Every claim rests on a proof or a replay. */
@NullMarked
package dev.levelproof.sokoban.explain;

import org.jspecify.annotations.NullMarked;
