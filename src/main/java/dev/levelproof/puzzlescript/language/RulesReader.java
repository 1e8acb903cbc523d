package dev.levelproof.puzzlescript.language;

import dev.levelproof.puzzlescript.model.Cast;
import dev.levelproof.puzzlescript.model.Rewrite;
import dev.levelproof.puzzlescript.model.RuleBlock;
import dev.levelproof.puzzlescript.model.ScriptFault;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reads RULES, and arranges the expanded rules in groups and loops. */
final class RulesReader {

    /** The blocks of the early or the late rules, as they are collected. */
    private static final class Phase {
        private final List<RuleBlock> blocks = new ArrayList<>();
        private final List<List<Rewrite>> groups = new ArrayList<>();
        private final List<Rewrite> group = new ArrayList<>();

        void endGroup() {
            if (!group.isEmpty()) {
                groups.add(List.copyOf(group));
                group.clear();
            }
        }

        void endBlock(boolean loop) {
            endGroup();
            if (!groups.isEmpty()) {
                blocks.add(new RuleBlock(List.copyOf(groups), loop));
                groups.clear();
            }
        }
    }

    /** PuzzleScript allows no more. So its limit of 50 attempts at a turn is never met, as each bars a group. */
    private static final int RIGID_GROUPS = 30;

    private final Set<Integer> rigidGroups = new HashSet<>();
    private final List<ScriptFault> ignored = new ArrayList<>();
    private final Phase early = new Phase();
    private final Phase late = new Phase();
    private final NameTable names;
    private final Cast cast;
    private final RuleExpander expander;
    private final FaultLog faults;
    private int loopLine;
    private int groupLine;
    private boolean canJoin;

    RulesReader(List<ScriptLine> lines, NameTable names, Cast cast, FaultLog faults) {
        this.names = names;
        this.cast = cast;
        this.expander = new RuleExpander(cast);
        this.faults = faults;
        lines.forEach(line -> faults.attempt(() -> read(line)));
        if (loopLine > 0) {
            faults.add(ScriptRefusal.invalid(loopLine, "this loop never ends", "add 'endloop' after its last rule"));
        }
        early.endBlock(false);
        late.endBlock(false);
    }

    List<RuleBlock> early() {
        return List.copyOf(early.blocks);
    }

    List<RuleBlock> late() {
        return List.copyOf(late.blocks);
    }

    /** The rules that PuzzleScript leaves out, each with the reason. */
    List<ScriptFault> ignored() {
        return List.copyOf(ignored);
    }

    private void read(ScriptLine line) {
        switch (ScriptLine.lower(line.words().get(0))) {
            case "startloop" -> markLoop(line.number(), true);
            case "endloop" -> markLoop(line.number(), false);
            default ->
                RuleParser.whyIgnored(line).ifPresentOrElse(why -> ignored.add(why.fault()), () -> addRule(line));
        }
    }

    private void markLoop(int line, boolean start) {
        if (start == (loopLine > 0)) {
            throw start
                    ? ScriptRefusal.invalid(
                            line, "loops cannot be nested", "end the loop of line " + loopLine + " first")
                    : ScriptRefusal.invalid(line, "no loop is open here", "add 'startloop' above, or remove this line");
        }
        early.endBlock(!start);
        late.endBlock(!start);
        loopLine = start ? line : 0;
        canJoin = false;
    }

    private void addRule(ScriptLine line) {
        boolean follows = canJoin;
        canJoin = true;
        WrittenRule rule = RuleParser.parse(line, names, cast);
        if (!rule.joined()) {
            early.endGroup();
            late.endGroup();
            groupLine = line.number();
        } else if (!follows) {
            throw ScriptRefusal.invalid(line.number(), "'+' has no rule above it to join", "remove the '+'");
        }
        if (rule.rigid() && rigidGroups.add(groupLine) && rigidGroups.size() > RIGID_GROUPS) {
            throw ScriptRefusal.invalid(
                    line.number(), "there are more than " + RIGID_GROUPS + " rigid groups", "join some with '+'");
        }
        if (!faults.has(ScriptFault.Kind.TOO_LARGE)) {
            (rule.late() ? late : early).group.addAll(expander.expand(rule));
        }
    }
}
