package dev.levelproof.judge.policy;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Severity;
import dev.levelproof.level.rule.Rule;

/** A guess about how levels are read, which stands in the settings until a person has checked it. */
final class Unconfirmed {
    static final Rule RULE = new Rule(
            "unconfirmed-guess",
            Severity.ERROR,
            "The verdicts rest on a guess that levelproof.toml lists under `unconfirmed`. It is reported once, on the"
                    + " first level that it concerns.",
            "Check the guess against the game, correct the settings if it is wrong, and remove it from the list.");

    private Unconfirmed() {}

    static Finding finding(String guess) {
        return RULE.finding("the verdicts rest on a guess that " + guess
                + "; check it against the game, then remove it from 'unconfirmed' in levelproof.toml");
    }
}
