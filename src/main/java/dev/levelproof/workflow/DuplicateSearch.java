package dev.levelproof.workflow;

import dev.levelproof.judge.compare.Duplicates;
import dev.levelproof.judge.compare.Repeat;
import dev.levelproof.judge.policy.Policy;
import dev.levelproof.judge.policy.PolicyPass;
import dev.levelproof.level.FailOn;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.rule.OptIn;
import dev.levelproof.pack.LevelStream;
import dev.levelproof.report.DuplicatesWriter;
import java.io.IOException;
import java.util.Optional;
import java.util.Set;

/** Lists the levels that repeat an earlier one, without solving. */
public final class DuplicateSearch {
    private DuplicateSearch() {}

    /**
     * A repeat, or a level that could not be read, may fail the search. A repeat whose rule is off is
     * listed all the same, since that is what was asked for.
     *
     * @param near whether a level that is only close to an earlier one counts too
     */
    public static Conclusion run(
            LevelStream levels, boolean near, Policy policy, FailOn failOn, DuplicatesWriter writer, Frontend frontend)
            throws IOException {
        PolicyPass pass = (near ? policy.withOptIns(Set.of(OptIn.REVIEW)) : policy).newPass();
        Duplicates duplicates = new Duplicates(near);
        long count = 0;
        boolean fails = false;
        for (Level level = levels.next(); level != null; level = levels.next()) {
            count++;
            frontend.progress().advance(1);
            frontend.mentionFaults(level, "not compared");
            if (!ReadFaults.areExpected(level)) {
                for (Finding fault : level.faults()) {
                    fails |=
                            pass.weigh(level, fault).filter(failOn::isReachedBy).isPresent();
                }
            }
            Repeat repeat = duplicates.repeatIn(level).orElse(null);
            if (repeat != null) {
                Optional<Finding> weighed = pass.weigh(level, repeat.finding());
                writer.write(level, repeat.earlier(), weighed.orElse(repeat.finding()));
                fails |= weighed.filter(failOn::isReachedBy).isPresent();
            }
        }
        frontend.endProgress();
        if (count == 0) {
            throw Input.noLevelFound(levels.filesPassedOver());
        }
        writer.finish(count, levels.filesRead());
        return Conclusion.failedIf(fails);
    }
}
