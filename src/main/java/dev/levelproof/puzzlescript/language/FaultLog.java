package dev.levelproof.puzzlescript.language;

import dev.levelproof.puzzlescript.model.ScriptFault;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Collects faults, so that one bad line does not hide the next. */
final class FaultLog {
    private static final int MOST_OF_A_KIND = 20;

    private final List<ScriptFault> faults = new ArrayList<>();

    /** Runs a step, and records its refusal if there is one. */
    void attempt(Runnable step) {
        try {
            step.run();
        } catch (ScriptRefusal refusal) {
            add(refusal);
        }
    }

    void add(ScriptRefusal refusal) {
        if (count(refusal.fault().kind()) < MOST_OF_A_KIND) {
            faults.add(refusal.fault());
        }
    }

    boolean isEmpty() {
        return faults.isEmpty();
    }

    boolean has(ScriptFault.Kind kind) {
        return count(kind) > 0;
    }

    /** In the order of the file. What is unsupported stands alone: another dialect's text is no author's mistake. */
    List<ScriptFault> faults() {
        boolean unsupported = has(ScriptFault.Kind.UNSUPPORTED);
        return faults.stream()
                .filter(fault -> !unsupported || fault.kind() == ScriptFault.Kind.UNSUPPORTED)
                .sorted(Comparator.comparingInt(ScriptFault::line))
                .toList();
    }

    private long count(ScriptFault.Kind kind) {
        return faults.stream().filter(fault -> fault.kind() == kind).count();
    }
}
