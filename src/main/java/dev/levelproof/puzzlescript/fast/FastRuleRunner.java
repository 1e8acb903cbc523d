package dev.levelproof.puzzlescript.fast;

import dev.levelproof.puzzlescript.model.RuleBlock;
import dev.levelproof.puzzlescript.model.RuleCommand;
import dev.levelproof.puzzlescript.model.WorkClock;
import java.util.BitSet;
import java.util.stream.Stream;

/** Runs rules, groups and loops on a board. */
final class FastRuleRunner {
    private static final int TICKS_PER_TRY = 16;
    private static final int TICKS_PER_MATCH = 16;
    private static final int WIN = RuleCommand.WIN.bit();

    /** The commands of the rules that have matched, as bits. */
    int commands;

    /** Whether a watched rule has had an effect. */
    boolean watchedEffect;

    /** The first rules of the rigid groups that are passed over. */
    final BitSet barred = new BitSet();

    private final FastRule[] rules;
    private final SlotLayout layout;
    private final FastBoard board;
    private final RuleAgenda agenda;
    private final FastMatcher matcher;
    private final FastMovements movements;
    private final Journal turn;
    private final WorkClock clock;

    // Indexes into the matcher's list: where each bracket's matches start, and the one that is to be applied.
    private final int[] firstMatch;
    private final int[] picked;

    FastRuleRunner(FastProgram program, FastBoard board, FastMovements movements, Journal turn, WorkClock clock) {
        this.rules = program.rules;
        this.layout = program.layout;
        this.board = board;
        this.agenda = board.agenda;
        this.matcher = new FastMatcher(board, layout, clock);
        this.movements = movements;
        this.turn = turn;
        this.clock = clock;
        int brackets =
                Stream.of(rules).mapToInt(rule -> rule.brackets().length).max().orElse(0);
        this.firstMatch = new int[brackets + 1];
        this.picked = new int[brackets];
    }

    void run(FastProgram.Span[] spans) {
        int repeats = 0;
        for (FastProgram.Span span : spans) {
            while (runGroups(span.start(), span.end()) && span.loop()) {
                if (repeats++ == RuleBlock.LOOP_REPEATS) {
                    return;
                }
            }
        }
    }

    private boolean runGroups(int start, int end) {
        boolean changed = false;
        for (int next = agenda.next(start, end); next < end; next = agenda.next(rules[next].groupEnd(), end)) {
            if (!barred.get(rules[next].groupStart())) {
                changed |= runGroup(next);
            }
        }
        return changed;
    }

    private boolean runGroup(int firstReady) {
        int start = rules[firstReady].groupStart();
        int end = rules[firstReady].groupEnd();
        int next = firstReady;
        for (int pass = 0; pass < RuleBlock.GROUP_PASSES; pass++) {
            boolean changed = false;
            for (; next < end; next = agenda.next(next + 1, end)) {
                changed |= apply(next);
            }
            if (!changed) {
                return pass > 0;
            }
            chargeBoard();
            next = agenda.next(start, end);
        }
        return true;
    }

    /** Moves the board's count of work to the clock. */
    void chargeBoard() {
        clock.tick(board.ticks);
        board.ticks = 0;
    }

    private boolean apply(int number) {
        FastRule rule = rules[number];
        board.ticks += TICKS_PER_TRY;
        if (!findMatches(rule)) {
            agenda.sleep(number);
            return false;
        }
        commands |= rule.commands();
        FastRun[][] brackets = rule.brackets();
        boolean changed = replace(rule);
        while (advance(brackets)) {
            board.ticks += (long) TICKS_PER_MATCH * brackets.length;
            chargeBoard();
            changed |= (!changed || stillMatches(brackets)) && replace(rule);
        }
        watchedEffect |= rule.watched() && (changed || (rule.commands() & WIN) != 0);
        return changed;
    }

    private boolean findMatches(FastRule rule) {
        for (int plane : rule.needed()) {
            if (board.isEmpty(plane)) {
                return false;
            }
        }
        FastRun[][] brackets = rule.brackets();
        matcher.found.clear();
        for (int bracket = 0; bracket < brackets.length; bracket++) {
            matcher.find(brackets[bracket], rule);
            firstMatch[bracket + 1] = matcher.found.size();
            picked[bracket] = firstMatch[bracket];
            if (firstMatch[bracket + 1] == firstMatch[bracket]) {
                return false;
            }
        }
        return true;
    }

    /** Picks the next combination of matches. The first bracket varies fastest. */
    private boolean advance(FastRun[][] brackets) {
        for (int bracket = 0; bracket < brackets.length; bracket++) {
            picked[bracket] += brackets[bracket].length;
            if (picked[bracket] < firstMatch[bracket + 1]) {
                return true;
            }
            picked[bracket] = firstMatch[bracket];
        }
        return false;
    }

    private boolean stillMatches(FastRun[][] brackets) {
        for (int bracket = 0; bracket < brackets.length; bracket++) {
            for (int run = 0; run < brackets[bracket].length; run++) {
                if (!matcher.matchesAt(brackets[bracket][run], matcher.found.get(picked[bracket] + run))) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean replace(FastRule rule) {
        FastRun[][] brackets = rule.brackets();
        boolean changed = false;
        for (int bracket = 0; bracket < brackets.length; bracket++) {
            for (int run = 0; run < brackets[bracket].length; run++) {
                changed |= replace(brackets[bracket][run], matcher.found.get(picked[bracket] + run), rule.groupStart());
            }
        }
        return changed;
    }

    private boolean replace(FastRun run, int cell, int group) {
        boolean changed = false;
        for (FastRun.Edit edit : run.edits()) {
            int place = edit.place() + cell;
            int old = board.value(place);
            if (old == edit.value() || (edit.guard() != FastRun.Edit.ALWAYS && !board.isSet(edit.guard() + cell))) {
                continue;
            }
            changed = true;
            if (layout.isMovementValue(old)) {
                movements.give(place, edit.value());
            } else {
                turn.record(place, old);
                board.write(place, edit.value());
            }
        }
        for (int[] places : run.rigidPlaces()) {
            changed |= movements.markRigid(places, cell, group);
        }
        return changed;
    }
}
