package dev.levelproof.judge;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Rule;
import dev.levelproof.level.Severity;
import dev.levelproof.level.SharedRules;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The note {@code Par: 31 moves}, held against what is known and what is proved. */
final class WrongPar {
    static final Rule RULE = new Rule(
            "wrong-par",
            Severity.WARNING,
            "The note \"Par: N moves\" (or pushes, or bombs) is beaten by a known solution, or is below a proved"
                    + " optimum.",
            "Set the par to the figure in the finding. --optimize moves or pushes seeks the optimum.");

    private static final String KEY = "Par";
    private static final Pattern SEPARATOR = Pattern.compile("[,;/]|\\band\\b");
    private static final Pattern FIGURE = Pattern.compile("(\\d{1,9})\\s*(moves?|push(?:es)?|bombs?)?\\.?");

    private record Par(int length, Unit unit, int line) {}

    private WrongPar() {}

    static Optional<Finding> badNote(Level level) {

        return level.note(KEY)
                .filter(note -> parse(note, level.game()).isEmpty())
                .map(note -> SharedRules.BAD_NOTE.findingAtLine(
                        note.line(),
                        "\"Par: " + note.value() + "\" cannot be understood; write " + examples(level.game())));
    }

    private static String examples(Game game) {
        return Judge.engineOf(game).units().stream()
                .map(unit -> "\"Par: " + unit.count(12) + "\"")
                .collect(Collectors.joining(" or "));
    }

    static List<Finding> check(Level level, Outcome outcome, List<Solution> stored) {
        Note note = level.note(KEY).orElse(null);
        if (note == null || outcome.solution() == null) {
            return List.of();
        }
        List<Solution> known = new ArrayList<>(stored);
        known.add(outcome.solution());
        return parse(note, level.game()).stream()
                .flatMap(par -> check(par, known).stream())
                .toList();
    }

    private static Optional<Finding> check(Par par, List<Solution> known) {
        int best = Integer.MAX_VALUE;
        int bound = 0;
        for (Solution solution : known) {
            best = Math.min(best, solution.length(par.unit()));
            bound = Math.max(bound, solution.lowerBound(par.unit()));
        }
        if (bound <= par.length() && par.length() <= best) {
            return Optional.empty();
        }
        String truth;
        if (best == bound) {
            truth = "the fewest possible is " + best;
        } else {
            truth = best < par.length() ? "a solution with " + best + " is known" : "at least " + bound + " are needed";
        }
        return Optional.of(
                RULE.findingAtLine(par.line(), "par is " + par.unit().count(par.length()) + ", but " + truth));
    }

    /** Empty if the note cannot be understood. Bare figures follow the custom of {@code moves/pushes}. */
    private static List<Par> parse(Note note, Game game) {
        List<Unit> units = Judge.engineOf(game).units();
        List<Par> pars = new ArrayList<>();
        for (String part : SEPARATOR.split(note.value().toLowerCase(Locale.ROOT), -1)) {
            Matcher figure = FIGURE.matcher(part.strip());
            if (!figure.matches() || pars.size() == units.size()) {
                return List.of();
            }
            String word = figure.group(2);
            Optional<Unit> unit = word == null
                    ? Optional.of(units.get(pars.size()))
                    : units.stream()
                            .filter(known -> known.id().startsWith(word))
                            .findFirst();
            if (unit.isEmpty()) {
                return List.of();
            }
            pars.add(new Par(Integer.parseInt(figure.group(1)), unit.get(), note.line()));
        }
        return pars;
    }
}
