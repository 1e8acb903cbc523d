package dev.levelproof.workflow;

import dev.levelproof.judge.Duplicates;
import dev.levelproof.judge.Policy;
import dev.levelproof.judge.PolicyPass;
import dev.levelproof.level.FailOn;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Source;
import dev.levelproof.pack.LevelStream;
import dev.levelproof.report.DuplicatesWriter;
import java.io.IOException;
import java.util.Optional;

/** Lists the levels that repeat an earlier one, without solving. */
public final class DuplicateSearch {
    private DuplicateSearch() {}

    /**
     * A repeat, or a level that could not be read, may fail the search. A repeat whose rule is off is
     * listed all the same, since that is what was asked for.
     */
    public static Conclusion run(
            LevelStream levels, Policy policy, FailOn failOn, DuplicatesWriter writer, Frontend frontend)
            throws IOException {
        PolicyPass pass = policy.newPass();
        Duplicates duplicates = new Duplicates();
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
            Source first = duplicates.earlierCopyOf(level).orElse(null);
            if (first != null) {
                Finding finding = Duplicates.finding(first);
                Optional<Finding> weighed = pass.weigh(level, finding);
                writer.write(level, first, weighed.orElse(finding));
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
