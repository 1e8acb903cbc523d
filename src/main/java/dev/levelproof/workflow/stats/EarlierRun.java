package dev.levelproof.workflow.stats;

import dev.levelproof.config.UsageException;
import dev.levelproof.store.Run;
import dev.levelproof.store.RunName;
import dev.levelproof.store.Runs;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the run that {@code --since} means. */
public final class EarlierRun {
    private static final Pattern AGE = Pattern.compile("(\\d{1,4}) ?([hdw])");

    private EarlierRun() {}

    /**
     * The run of that name. Failing that, for an age such as {@code 7d} or a date, the run that was the latest then, or
     * the first if there was none yet. Only runs of the same share count, and those of the same paths come first.
     */
    public static Run since(String when, Run run, Runs runs, Instant now) {
        RunName name = RunName.parse(when);
        Optional<Run> named = runs.find(name);
        if (named.isPresent()) {
            return named.get();
        }
        Instant moment = momentOf(when, now);
        List<Run> earlier = runs.comparableBefore(run);
        if (earlier.isEmpty()) {
            throw new UsageException("there is no run before run " + run.id() + " to compare it with");
        }
        List<Run> samePaths = earlier.stream()
                .filter(other -> other.request().paths().equals(run.request().paths()))
                .toList();
        List<Run> candidates = samePaths.isEmpty() ? earlier : samePaths;
        return !run.started().isAfter(moment)
                ? run
                : candidates.stream()
                        .filter(other -> !other.started().isAfter(moment))
                        .reduce(candidates.get(0), (older, newer) -> newer);
    }

    private static Instant momentOf(String when, Instant now) {
        Matcher age = AGE.matcher(when);
        if (age.matches()) {
            ChronoUnit unit = switch (age.group(2)) {
                case "h" -> ChronoUnit.HOURS;
                case "d" -> ChronoUnit.DAYS;
                default -> ChronoUnit.WEEKS;
            };
            return now.minus(unit.getDuration().multipliedBy(Long.parseLong(age.group(1))));
        }
        try {
            return LocalDate.parse(when).atStartOfDay(ZoneOffset.UTC).toInstant();
        } catch (DateTimeParseException e) {
            throw new UsageException(
                    "--since '" + when + "' is no run, age or date; give one that 'stats --by run' lists,"
                            + " or write it as 36h, 7d, 2w or 2026-03-31");
        }
    }
}
