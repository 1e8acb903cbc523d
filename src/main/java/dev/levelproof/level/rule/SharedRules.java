package dev.levelproof.level.rule;

import dev.levelproof.level.Severity;
import java.util.List;

/** The rules that more than one package reports. */
public final class SharedRules {
    public static final Rule UNSOLVABLE = new Rule(
            "unsolvable",
            Severity.ERROR,
            "A complete search has proved that the level has no solution.",
            "Change the level; the finding says what stands in the way where that is known.");

    public static final Rule UNKNOWN_SYMBOL = new Rule(
            "unknown-symbol",
            Severity.ERROR,
            "The board holds a character that means nothing in its game.",
            "Replace the character, or say what it means with --legend.");

    public static final Rule BAD_NOTE = new Rule(
            "bad-note",
            Severity.ERROR,
            "A note that changes how the level is judged has a value that cannot be understood.",
            "Correct the value; the finding says what is allowed.");

    public static final Rule NO_PLAYER =
            new Rule("no-player", Severity.ERROR, "The board has no player.", "Put an @ where the player starts.");

    public static final Rule SEVERAL_PLAYERS =
            new Rule("several-players", Severity.ERROR, "The board has more than one player.", "Keep one of them.");

    public static final Rule STALE_SOLUTION = new Rule(
            "stale-solution",
            Severity.WARNING,
            "A solution stored with the level does not solve it.",
            "Record the solution again, or remove it.");

    public static final Rule ALREADY_SOLVED = new Rule(
            "already-solved",
            Severity.ERROR,
            "The level is won as it starts, as when every box starts on a goal.",
            "Give the player something to do. If the level is meant to start won, add the note \"Expect: SOLVED\".");

    public static final Rule BAD_RULES = new Rule(
            "bad-rules",
            Severity.ERROR,
            "The rules of a PuzzleScript game do not compile, or cannot play the level.",
            "Correct the line that the finding names.");

    public static final Rule SKIPPABLE = new Rule(
            "skippable",
            Severity.ERROR,
            "The level can be won without an object that its note \"Needs:\" names.",
            "Play the finding's solution, and change the level so that this way is closed.");

    public static final Rule UNVERIFIED_NEEDS = new Rule(
            "unverified-needs",
            Severity.ERROR,
            "It is not known whether the level can be won without an object that it \"Needs:\".",
            "Do what the finding says. To accept the level as it is, list it in the baseline.");

    public static final List<Rule> ALL = List.of(
            UNSOLVABLE,
            BudgetSpent.RULE,
            UNKNOWN_SYMBOL,
            BAD_NOTE,
            NO_PLAYER,
            SEVERAL_PLAYERS,
            STALE_SOLUTION,
            ALREADY_SOLVED,
            BAD_RULES,
            SKIPPABLE,
            UNVERIFIED_NEEDS);

    private SharedRules() {}
}
