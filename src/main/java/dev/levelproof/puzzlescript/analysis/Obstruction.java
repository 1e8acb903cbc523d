package dev.levelproof.puzzlescript.analysis;

import dev.levelproof.level.Cell;
import java.util.List;

/**
 * Why a level is lost before the first move.
 *
 * @param cells those to point at; none if the trouble is something that is missing
 */
public record Obstruction(String reason, List<Cell> cells) {}
