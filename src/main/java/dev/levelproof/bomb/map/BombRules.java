package dev.levelproof.bomb.map;

import dev.levelproof.level.Severity;
import dev.levelproof.level.rule.OptIn;
import dev.levelproof.level.rule.Rule;
import java.util.List;

/** The rules that only bomb maps can break. */
public final class BombRules {
    static final Rule BAD_START = new Rule(
            "bad-start",
            Severity.ERROR,
            "A bomb map does not have exactly one start on its floor, or an arena has only one start.",
            "Give the row and column of a floor cell, counted from zero, or put an @ there.");

    static final Rule NO_ENEMIES = new Rule(
            "no-enemies", Severity.ERROR, "The bomb map has no enemy.", "Put a G or a $ where an enemy stands.");

    public static final Rule NO_USEFUL_BOMB = new Rule(
            "no-useful-bomb",
            Severity.ERROR,
            "No legal first bomb destroys anything.",
            "Open the start to an enemy or a brick; with Retreat, leave a corner to hide behind.");

    public static final Rule BEST_SPOT_UNREACHABLE = new Rule(
            "best-spot-unreachable",
            Severity.NOTE,
            "The cell where a first bomb would kill the most enemies is out of the player's reach.",
            "Open a way to the cell, unless it is meant as a lure.");

    public static final Rule UNREACHABLE_ITEM = new Rule(
            "unreachable-item",
            Severity.WARNING,
            "A bomb map has a brick with an item that no plan can get to.",
            "Open a way to the brick, or move the item.");

    public static final Rule UNFAIR_START = new Rule(
            "unfair-start",
            Severity.NOTE,
            "In an arena, one start needs clearly more bombs to reach a rival than another does.",
            "Take bricks away from around the slower start, or add some around the quicker one.",
            OptIn.REVIEW);

    public static final List<Rule> ALL =
            List.of(BAD_START, NO_ENEMIES, NO_USEFUL_BOMB, BEST_SPOT_UNREACHABLE, UNREACHABLE_ITEM, UNFAIR_START);

    private BombRules() {}
}
