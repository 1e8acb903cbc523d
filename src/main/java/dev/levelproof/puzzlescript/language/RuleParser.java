package dev.levelproof.puzzlescript.language;

import dev.levelproof.puzzlescript.model.Cast;
import dev.levelproof.puzzlescript.model.Movement;
import dev.levelproof.puzzlescript.model.ObjectSet;
import dev.levelproof.puzzlescript.model.RuleCommand;
import dev.levelproof.puzzlescript.model.ScriptLimits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Parses one line of RULES: {@code [+] modifiers brackets -> brackets commands}. */
final class RuleParser {
    private static final String ARROW = "->";
    private static final String ELLIPSIS = "...";
    private static final int MOST_ELLIPSES = 2;
    private static final Pattern PUNCTUATION = Pattern.compile("->|[\\[\\]|]|^\\+");
    private static final Pattern HARMLESS_COMMAND = Pattern.compile("message|sfx(10|[0-9])");

    private final int line;
    private final Deque<String> tokens;
    private final NameTable names;
    private final Cast cast;
    private final Set<RuleCommand> commands = EnumSet.noneOf(RuleCommand.class);
    private boolean hasCommand;

    private RuleParser(ScriptLine source, NameTable names, Cast cast) {
        this.line = source.number();
        this.tokens = new ArrayDeque<>(tokensOf(source));
        this.names = names;
        this.cast = cast;
    }

    static WrittenRule parse(ScriptLine line, NameTable names, Cast cast) {
        if (line.text().length() > ScriptLimits.RULE_LENGTH) {
            throw ScriptRefusal.tooLarge(
                    line.number(), "this rule", ScriptLimits.RULE_LENGTH, "characters", "split it");
        }
        return new RuleParser(line, names, cast).rule();
    }

    /** Why PuzzleScript leaves this rule out and plays the game without it, if it does. */
    static Optional<ScriptRefusal> whyIgnored(ScriptLine line) {
        List<String> words = tokensOf(line);
        int first = words.indexOf("[");
        if (Collections.frequency(words, ARROW) != 1
                || first < 0
                || first > words.indexOf(ARROW)
                || words.subList(0, first).contains("]")) {
            return Optional.empty();
        }
        boolean open = false;
        for (int at = first; at < words.size(); at++) {
            String word = words.get(at);
            if (word.equals("]") && !open) {
                return Optional.of(ScriptRefusal.invalid(
                        line.number(),
                        "a ']' closes no bracket, so PuzzleScript ignores this rule",
                        "remove the ']', or add its '['"));
            }
            // With a command, such a rule still does something, and is refused as unclear.
            if (word.equals(ARROW)
                    && open
                    && words.get(at - 1).equals("[")
                    && words.stream().allMatch(other -> commandSpelt(other).isEmpty())) {
                return Optional.of(ScriptRefusal.invalid(
                        line.number(),
                        "a '[' stands before the arrow, so PuzzleScript ignores this rule",
                        "remove the '['"));
            }
            if (word.equals("[") && open) {
                return Optional.empty();
            }
            open = word.equals("[") || (open && !word.equals("]"));
        }
        return Optional.empty();
    }

    private static List<String> tokensOf(ScriptLine line) {
        return ScriptLine.words(
                PUNCTUATION.matcher(ScriptLine.lower(line.text())).replaceAll(" $0 "));
    }

    private WrittenRule rule() {
        if (!tokens.contains(ARROW)) {
            throw invalid("this rule has no arrow", "write it as [ before ] -> [ after ], with any comment at its end");
        }
        boolean joined = accept("+");
        boolean late = false;
        boolean rigid = false;
        List<Movement> directions = new ArrayList<>();
        while (!"[".equals(tokens.peek())) {
            String word = tokens.remove();
            switch (word) {
                case "late" -> late = true;
                case "rigid" -> rigid = true;
                default -> directions.addAll(directions(word));
            }
        }
        List<List<List<String>>> left = side();
        tokens.remove();
        List<List<List<String>>> right = side();
        if (!tokens.isEmpty()) {
            throw invalid("this rule has a second arrow", "make it two rules");
        }
        boolean replaces = !right.isEmpty() || !hasCommand;
        WrittenRule rule = new WrittenRule(
                line,
                directions,
                joined,
                late,
                rigid,
                replaces,
                pair(left, replaces ? right : left),
                Set.copyOf(commands));
        if (replaces) {
            rule.cells().forEach(cell -> checkReplacement(cell.right()));
        }
        if (late && (rigid || rule.terms().anyMatch(term -> term.movement() != null))) {
            throw invalid("a late rule runs after objects have moved", "remove 'late', or its movements and 'rigid'");
        }
        return rule;
    }

    private List<Movement> directions(String word) {
        refuseRandom(word);
        return MovementWord.spelt(word)
                .filter(MovementWord::canDirectRule)
                .orElseThrow(() -> invalid(
                        ScriptRefusal.quote(word) + " cannot start a rule",
                        "start with '[', or with late, rigid, up, down, left, right, horizontal or vertical"))
                .movements(Movement.UP);
    }

    /** The words of each cell of each bracket, up to the arrow or the end of the line. */
    private List<List<List<String>>> side() {
        List<List<List<String>>> brackets = new ArrayList<>();
        while (!tokens.isEmpty() && !ARROW.equals(tokens.peek())) {
            String word = tokens.remove();
            if (word.equals("[")) {
                // A bracket may be opened twice.
                if (!"[".equals(tokens.peek())) {
                    brackets.add(bracket());
                }
            } else if (!command(word) && !isStray(word)) {
                throw invalid(
                        ScriptRefusal.quote(word) + " is outside the brackets and is no command",
                        "move it into a bracket, or remove it");
            }
        }
        return brackets;
    }

    /** PuzzleScript passes over these between brackets, with a warning. */
    private boolean isStray(String word) {
        return List.of("|", ELLIPSIS).contains(word)
                || names.has(word)
                || MovementWord.spelt(word).filter(MovementWord::canDirectRule).isPresent();
    }

    private List<List<String>> bracket() {
        List<List<String>> cells = new ArrayList<>();
        List<String> cell = new ArrayList<>();
        while (!tokens.isEmpty() && !"[".equals(tokens.peek()) && !ARROW.equals(tokens.peek())) {
            String word = tokens.remove();
            if (word.equals("|") || word.equals("]")) {
                cells.add(cell);
                cell = new ArrayList<>();
            } else if (names.has(word) || !command(word)) {
                cell.add(word);
            }
            if (word.equals("]")) {
                return cells;
            }
        }
        throw invalid("a bracket is not closed", "end it with ']'");
    }

    private static Optional<RuleCommand> commandSpelt(String word) {
        return Stream.of(RuleCommand.values())
                .filter(known -> ScriptLine.lower(known.name()).equals(word))
                .findFirst();
    }

    private boolean command(String word) {
        Optional<RuleCommand> command = commandSpelt(word);
        command.ifPresent(commands::add);
        boolean found = command.isPresent() || HARMLESS_COMMAND.matcher(word).matches();
        hasCommand |= found;
        return found;
    }

    private List<List<List<WrittenRule.CellPair>>> pair(List<List<List<String>>> left, List<List<List<String>>> right) {
        if (left.size() != right.size()) {
            throw invalid(
                    "the two sides have " + left.size() + " and " + right.size() + " brackets",
                    "give them the same number, or put only commands on the right");
        }
        return IntStream.range(0, left.size())
                .mapToObj(bracket -> runs(left.get(bracket), right.get(bracket)))
                .toList();
    }

    private List<List<WrittenRule.CellPair>> runs(List<List<String>> left, List<List<String>> right) {
        if (left.size() != right.size()) {
            throw invalid(
                    "a bracket has " + left.size() + " cells on the left and " + right.size() + " on the right",
                    "give it the same number on both sides");
        }
        List<List<WrittenRule.CellPair>> runs = new ArrayList<>();
        runs.add(new ArrayList<>());
        for (int at = 0; at < left.size(); at++) {
            if (!left.get(at).contains(ELLIPSIS) && !right.get(at).contains(ELLIPSIS)) {
                runs.get(runs.size() - 1).add(new WrittenRule.CellPair(terms(left.get(at)), terms(right.get(at))));
            } else if (left.get(at).size() == 1 && left.get(at).equals(right.get(at))) {
                runs.add(new ArrayList<>());
            } else {
                throw invalid(
                        "an ellipsis is out of place", "put it alone in its cell, and in the same cell on both sides");
            }
        }
        if (runs.get(0).isEmpty() || runs.get(runs.size() - 1).isEmpty() || runs.size() > MOST_ELLIPSES + 1) {
            throw invalid("a bracket has an ellipsis at one end, or more than two", "remove it");
        }
        runs.removeIf(List::isEmpty);
        return runs;
    }

    private List<WrittenRule.Term> terms(List<String> words) {
        List<WrittenRule.Term> terms = new ArrayList<>();
        for (int at = 0; at < words.size(); at++) {
            refuseRandom(words.get(at));
            boolean negated = words.get(at).equals("no");
            MovementWord movement = MovementWord.spelt(words.get(at)).orElse(null);
            if (negated || movement != null) {
                at++;
                if (at == words.size()
                        || words.get(at).equals("no")
                        || MovementWord.spelt(words.get(at)).isPresent()) {
                    throw invalid(
                            ScriptRefusal.quote(words.get(at - 1)) + " has no object after it",
                            "follow it with one name");
                }
            }
            addTerms(words.get(at), negated, movement, terms);
        }
        checkCell(terms);
        return terms;
    }

    private void checkCell(List<WrittenRule.Term> terms) {
        Map<Integer, String> byLayer = new HashMap<>();

        for (WrittenRule.Term term : terms) {
            int[] layers = cast.layersOf(term.meaning().objects()).toArray();
            String rival = term.negated() || layers.length > 1 ? null : byLayer.put(layers[0], term.name());
            if (rival != null) {
                throw invalid(
                        ScriptRefusal.quote(rival) + " and " + ScriptRefusal.quote(term.name())
                                + " share a layer, so they cannot share a cell",
                        "remove one, or put them in different layers");
            }
        }
    }

    private void checkReplacement(List<WrittenRule.Term> terms) {
        for (WrittenRule.Term term : terms) {
            ObjectSet objects = term.meaning().objects();
            if (!term.negated()
                    && objects.size() == 1
                    && terms.stream()
                            .anyMatch(other ->
                                    other.negated() && other.meaning().objects().intersects(objects))) {
                throw invalid(
                        "a cell on the right has " + ScriptRefusal.quote(term.name()) + " and rules it out with 'no'",
                        "remove one");
            }
        }
    }

    private void addTerms(String name, boolean negated, @Nullable MovementWord movement, List<WrittenRule.Term> terms) {
        NameTable.Meaning meaning = names.get(name, line);
        if (meaning.isProperty()) {
            terms.add(new WrittenRule.Term(name, meaning, negated, movement));
            return;
        }
        if (negated && meaning.aggregate()) {
            throw invalid(
                    "'no' cannot be used with " + ScriptRefusal.quote(name) + ", which is defined with 'and'",
                    "name its objects one by one");
        }
        for (int id : meaning.members()) {
            String own = cast.objects().get(id).name();
            terms.add(new WrittenRule.Term(own, names.get(own, line), negated, movement));
        }
    }

    private void refuseRandom(String word) {
        if (word.equals("random") || word.equals("randomdir")) {
            throw ScriptRefusal.unsupported(
                    line, "'" + word + "' makes this a game of chance", "only games without chance can be judged");
        }
    }

    private boolean accept(String token) {
        return token.equals(tokens.peek()) && tokens.remove(token);
    }

    private ScriptRefusal invalid(String problem, String remedy) {
        return ScriptRefusal.invalid(line, problem, remedy);
    }
}
