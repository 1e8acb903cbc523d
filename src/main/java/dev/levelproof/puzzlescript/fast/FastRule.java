package dev.levelproof.puzzlescript.fast;

import dev.levelproof.puzzlescript.model.Movement;
import dev.levelproof.puzzlescript.model.RuleCommand;

/**
 * A rule, compiled for one level.
 *
 * @param brackets the runs of each
 * @param needed planes that must not be empty, the one most often empty first
 * @param shunning planes in which a bit that clears may let the rule match
 * @param commands the {@link RuleCommand#bit() bits} of its commands
 * @param watched whether its having an effect is to be noticed
 * @param groupStart the number of the first rule of its group
 * @param groupEnd the number of the first rule after its group
 */
@SuppressWarnings("ArrayRecordComponent")
record FastRule(
        Movement direction,
        int stride,
        FastRun[][] brackets,
        int[] needed,
        int[] shunning,
        int commands,
        boolean watched,
        int groupStart,
        int groupEnd) {}
