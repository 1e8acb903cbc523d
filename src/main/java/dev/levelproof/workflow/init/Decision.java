package dev.levelproof.workflow.init;

import dev.levelproof.judge.engine.Engines;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.notation.Alphabet;
import dev.levelproof.level.notation.LegendCandidate;
import dev.levelproof.report.Text;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Something that a person must decide about a pack.
 *
 * @param settings the lines of levelproof.toml that would decide it the other way. They are written as comments
 * @param guess what has been assumed, as a clause, if a run could pass although that is wrong. It is written under
 *     {@code unconfirmed}, which fails the run
 */
record Decision(
        String text, List<String> settings, @Nullable String guess) {
    private static final int MOST_NAMED = 12;
    private static final String OWN_RULES = "give the game's rules with --mechanics or the key mechanics;"
            + " 'levelproof mechanics' lists some to start from.";

    /** Fields that tell of a level and never bear on its play. */
    private static final Pattern DESCRIPTIVE =
            Pattern.compile("(?i)(?:.*\\.)?(?:music|sound|theme|background|desc|description"
                    + "|comment|difficulty|thumbnail|version|(?:created|updated)(?:_?at)?"
                    + "|date|subtitle|tags|number)");

    Decision(String text, String... settings) {
        this(text, List.of(settings), null);
    }

    Decision guessing(String assumed) {
        return new Decision(text, settings, assumed);
    }

    /** The fields that are ignored without asking. */
    static List<String> harmless(FoundPack pack) {
        return pack.unread().beside().stream()
                .filter(DESCRIPTIVE.asMatchPredicate())
                .filter(name -> pack.unread().onBoard().stream()
                        .noneMatch(other -> other.endsWith("." + name) || other.equals(name)))
                .toList();
    }

    static List<Decision> about(FoundPack pack) {
        List<Decision> all = new ArrayList<>();
        Reading reading = pack.reading();
        addOtherReading(pack, all);
        addOpenTokens(reading.legend(), all);
        addFloors(pack, all);
        for (Note note : reading.notes()) {
            String named = "'" + note.key() + ": " + note.value() + "'";
            Decision rule = new Decision(
                    "Most boards can be played only under the note " + named + ". Check that this is the game's rule.");
            all.add(pack.doubtfulNotes().contains(note) ? rule.guessing("the game's rule is " + named) : rule);
        }
        reading.layout().fields().entrySet().stream()
                .filter(role -> LayoutGuess.isPressed(role.getValue()))
                .forEach(role -> all.add(new Decision("'" + role.getValue() + "' is read as the " + role.getKey()
                                + ". If it opens doors or the like, " + OWN_RULES)
                        .guessing("'" + role.getValue() + "' holds the " + role.getKey())));
        if (pack.isUnderstood()) {
            addFields(pack, all);
        }
        Trial trial = pack.trial();
        Level faulty = pack.firstFaulty();
        if (!pack.isUnderstood()) {
            all.add(new Decision("No reading makes levels of this, so it fails"
                    + (faulty == null
                            ? ""
                            : ": " + faulty.faults().get(0).message().replaceFirst("; .*", ""))
                    + ". If these are levels, give a legend or a layout, or " + OWN_RULES
                    + " If not, move the path to exclude."));
        } else if (pack.faulty() > 0 && all.isEmpty()) {
            all.add(new Decision(
                    Text.count(pack.faulty(), "level") + " cannot be read whole. 'levelproof solve' says why."));
        } else if (trial.lost() > 1 && pushesBoxes(trial) && 2 * trial.lost() > trial.playable()) {
            all.add(new Decision("Most levels that were tried cannot be won by pushing one box at a time. If the game"
                    + " has rules of its own, " + OWN_RULES));
        } else if (all.isEmpty() && trial.count(Verdict.INVALID) > 0) {
            all.add(new Decision("Some levels are not playable as they were read. 'levelproof solve' says why."));
        }
        return all;
    }

    private static void addOtherReading(FoundPack pack, List<Decision> all) {
        Trial other = pack.contender() == null ? pack.rival() : pack.contender();
        if (other == null) {
            return;
        }
        List<String> lines = Toml.lines(other.reading());
        lines.removeAll(Toml.lines(pack.reading()));
        boolean tie = other.sound() >= pack.trial().sound();
        String text = (tie
                        ? "Two readings tie: the solver does as well under another."
                        : "Another reading fits too, if a level or two have a mistake.")
                + " Compare the board with the game's. The other reading has "
                + (lines.isEmpty() ? "none of these settings." : "this instead:");
        all.add(new Decision(
                text, lines, pack.contender() == null ? null : "the boards are read as the game reads them"));
    }

    private static void addFloors(FoundPack pack, List<Decision> all) {
        LegendCandidate legend = pack.reading().legend();
        for (String token : legend.maybeFloor()) {
            boolean wall = legend.meanings().getOrDefault(token, '-') == '#';
            all.add(new Decision((wall
                                    ? "Read as wall, which may make a sound level fail: '" + token
                                            + "'. If it is plain floor, say so in the legend."
                                    : "Read as floor, though it mostly lies outside the walls: '" + token
                                            + "'. If it blocks the way, make it a wall in the legend.")
                            + " If it has a rule of its own, " + OWN_RULES)
                    .guessing("'" + token + "' is " + (wall ? "a wall" : "plain floor")));
        }
        if (!pack.mixedFloors().isEmpty()) {
            String symbols = quoted(pack.mixedFloors());
            all.add(new Decision("The rooms have several symbols that are read as floor: " + symbols
                            + ". If one of them is ice or the like, " + OWN_RULES)
                    .guessing(symbols + " are all plain floor"));
        }
    }

    private static boolean pushesBoxes(Trial trial) {
        return trial.read().stream()
                .anyMatch(level -> level.game() == Engines.notations().defaultGame());
    }

    private static void addOpenTokens(LegendCandidate legend, List<Decision> all) {
        Alphabet alphabet = Engines.notations().alphabet();
        String usual = Engines.notations().of(Engines.notations().defaultGame()).symbols(List.of());
        List<String> unknown = new ArrayList<>();
        for (String token : legend.open()) {
            if (token.length() == 1 && usual.contains(token)) {
                all.add(new Decision("'" + token + "' keeps its usual meaning, "
                                + alphabet.tileOf(token.charAt(0)).name() + ". Check that the game means the same.")
                        .guessing("'" + token + "' is "
                                + alphabet.tileOf(token.charAt(0)).name()));
            } else {
                unknown.add(token);
            }
        }
        if (!unknown.isEmpty()) {
            String guess = legend.doubtful().entrySet().stream()
                    .map(pair -> pair.getKey() + "=" + alphabet.nameOf(pair.getValue()))
                    .collect(Collectors.joining(","));
            all.add(new Decision("The legend leaves out " + quoted(unknown) + ", and a level with such a tile fails. If"
                    + " it is a plain floor, wall or piece, add it to the legend"
                    + (guess.isEmpty() ? "" : ", as in " + guess) + ". If it has a rule of its own, " + OWN_RULES));
        }
    }

    private static void addFields(FoundPack pack, List<Decision> all) {
        List<String> ignored = new ArrayList<>(harmless(pack));
        List<String> beside = new ArrayList<>(pack.unread().beside());
        beside.removeAll(ignored);
        if (!beside.isEmpty()) {
            ignored.addAll(beside);
            all.add(new Decision(
                    "Not read, which gives a warning: " + quoted(beside) + ". Name a par, limit or solution under"
                            + " fields, and ignore the rest:",
                    "ignore = " + Toml.list(ignored)));
        }
        if (!pack.unread().onBoard().isEmpty()) {
            ignored.addAll(pack.unread().onBoard());
            all.add(new Decision(
                    "On the board and not read, which fails the level: "
                            + quoted(pack.unread().onBoard()) + ". If that changes how a level plays, " + OWN_RULES
                            + " Only if it does not:",
                    "ignore = " + Toml.list(ignored)));
        }
    }

    private static String quoted(Collection<String> names) {
        return names.stream().limit(MOST_NAMED).map(name -> "'" + name + "'").collect(Collectors.joining(", "))
                + (names.size() > MOST_NAMED ? " and more" : "");
    }
}
