package dev.levelproof.level.notation;

/**
 * What may stand on a cell of a game's boards.
 *
 * @param symbol its usual character. In every game a wall is {@code #} and floor is {@code -}
 * @param name what a legend or a map editor calls it
 * @param aliases the other characters that files write for it
 */
public record Tile(char symbol, String name, Role role, String aliases) {
    /** As much as a reader needs to know of a tile to tell rows from prose. */
    public enum Role {
        WALL,
        FLOOR,
        PLAYER,
        BOX,
        GOAL,
        FILLED_GOAL,
        ENEMY,
        /** In the way, but not for ever. */
        OBSTACLE,
        /** Rare, and taken for a tile only among other tiles, as an exit is. */
        FEATURE
    }

    /** Every character that stands for it. */
    public String spellings() {
        return symbol + aliases;
    }
}
