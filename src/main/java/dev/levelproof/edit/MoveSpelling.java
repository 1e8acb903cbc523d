package dev.levelproof.edit;

import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.read.field.SpeltMoves;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Spells moves as a field of the pack does: in letters, words or arrows, and as one text or a list of steps. */
final class MoveSpelling {
    private static final String LETTERS = "lurdx";
    private static final int DIRECTIONS = 4;
    private static final List<List<String>> VOCABULARIES = List.of(
            List.of("left", "up", "right", "down", "action"),
            List.of("west", "north", "east", "south", "action"),
            List.of("←", "↑", "→", "↓", "x"));
    private static final Pattern STEP =
            Pattern.compile("(?i)(\\d*+)(arrow)?(left|up|right|down|west|north|east|south|action|[←↑→↓]|[lurdx])");
    private static final Pattern GAP = Pattern.compile("[\\h,;]++");

    private final boolean inSteps;
    private final List<MatchResult> steps;
    private final String gap;
    private final boolean marksPushes;

    /**
     * Takes the spelling from a value that holds one solution.
     *
     * @param marksPushes whether the pack has a solution in both cases, so that a capital letter is a push
     */
    MoveSpelling(Value model, boolean marksPushes) {
        this.inSteps = model.isList();
        this.marksPushes = marksPushes;
        String text = inSteps
                ? model.items().stream().map(Value::text).collect(Collectors.joining(" "))
                : SpeltMoves.withoutComment(model.text());
        this.steps = STEP.matcher(text).results().toList();
        this.gap = gapIn(text);
    }

    /** A gap that follows only some letters sets off groups, which the new moves do not have. */
    private String gapIn(String text) {
        List<String> gaps = IntStream.range(1, steps.size())
                .mapToObj(
                        i -> text.substring(steps.get(i - 1).end(), steps.get(i).start()))
                .toList();
        boolean words = steps.stream().anyMatch(step -> step.group(3).length() > 1);
        return gaps.contains("") && !words
                ? ""
                : gaps.stream().filter(GAP.asMatchPredicate()).findFirst().orElse(words ? " " : "");
    }

    FieldText spell(String lurd) {
        boolean counted = steps.stream().anyMatch(step -> !step.group(1).isEmpty());
        Map<Character, String> names = new HashMap<>();
        List<String> spelt = new ArrayList<>();
        for (int at = 0, next; at < lurd.length(); at = next) {
            String name = names.computeIfAbsent(lurd.charAt(at), this::nameOf);
            next = at + 1;
            while (counted
                    && next < lurd.length()
                    && names.computeIfAbsent(lurd.charAt(next), this::nameOf).equals(name)) {
                next++;
            }
            spelt.add(next - at > 1 ? (next - at) + name : name);
        }
        return inSteps ? new FieldText(spelt, true) : FieldText.of(String.join(gap, spelt));
    }

    private String nameOf(char move) {
        for (MatchResult step : steps) {
            String word = step.group(3);
            for (List<String> vocabulary : VOCABULARIES) {
                // The action key belongs to several vocabularies, and is no arrow key.
                if (vocabulary.subList(0, DIRECTIONS).contains(word.toLowerCase(Locale.ROOT))) {
                    int key = LETTERS.indexOf(Character.toLowerCase(move));
                    String prefix = key < DIRECTIONS ? Objects.requireNonNullElse(step.group(2), "") : "";
                    return prefix + inCaseOf(word, vocabulary.get(key));
                }
            }
        }
        String letter = String.valueOf(move);
        return marksPushes || steps.isEmpty()
                ? letter
                : inCaseOf(steps.get(0).group(3), letter.toLowerCase(Locale.ROOT));
    }

    /** A word in small letters, in the case of another. */
    static String inCaseOf(String model, String word) {
        if (model.isEmpty() || !Character.isUpperCase(model.charAt(0))) {
            return word;
        }
        return model.equals(model.toUpperCase(Locale.ROOT))
                ? word.toUpperCase(Locale.ROOT)
                : Character.toUpperCase(word.charAt(0)) + word.substring(1);
    }
}
