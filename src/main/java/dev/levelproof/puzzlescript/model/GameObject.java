package dev.levelproof.puzzlescript.model;

import java.util.List;

/**
 * A kind of thing that can stand in a cell.
 *
 * @param id its place among the game's objects, from 0
 * @param name as the author spelt it; names are compared without regard to case
 * @param layer its collision layer, from 0. Higher layers are drawn over lower ones.
 * @param colours each {@code #} and hexadecimal digits, or {@code transparent}
 * @param sprite rows of digits that index the colours, with a dot where it is clear; none for a square of one colour
 */
public record GameObject(int id, String name, int layer, List<String> colours, List<String> sprite) {}
