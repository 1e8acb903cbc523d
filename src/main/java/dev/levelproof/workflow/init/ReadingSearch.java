package dev.levelproof.workflow.init;

import dev.levelproof.judge.engine.Engines;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.notation.LegendCandidate;
import dev.levelproof.level.notation.Notation;
import dev.levelproof.level.notation.Sketch;
import dev.levelproof.level.notation.TokenNames;
import dev.levelproof.pack.settings.CellAxes;
import dev.levelproof.pack.settings.Layout;
import dev.levelproof.pack.settings.LevelPointer;
import java.io.File;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Chooses how to read one pack: of the readings that fit its files, the one under which the solver does best. */
final class ReadingSearch {
    private static final Notation NOTATION =
            Engines.notations().of(Engines.notations().defaultGame());
    private static final int MOST_CONTAINERS = 4;
    private static final List<String> SPELLINGS_OF_FLOOR = List.of("_", "-");

    /** The readings of one pack may read so much in all. A file counts as at least {@link #LEAST_BYTES}. */
    private static final long MOST_BYTES = 12 << 20;

    private static final long LEAST_BYTES = 4 << 10;
    private static final long MOST_BYTES_OF_A_SAMPLE = 400 << 10;

    /** Readings whose evidence differs by less are tied. */
    private static final double TIE = 0.5;

    /**
     * The reading to take.
     *
     * @param rival reads other boards, and does about as well in all, or better with the solver
     * @param contender may be the right one for all that the evidence shows
     */
    record Choice(
            Trial best, @Nullable Trial rival, @Nullable Trial contender) {
        Choice(Trial best, @Nullable Trial rival) {
            this(best, rival, null);
        }
    }

    private final List<String> files;
    private final ShortSearches searches;
    private final UnaryOperator<Sketch> naming;
    private final List<Trial> tried = new ArrayList<>();
    private final Set<Reading> seen = new HashSet<>();
    private final Map<Reading, Long> possible = new LinkedHashMap<>();
    private long readingsLeft;

    /** {@code naming} adds what the project calls a board's tokens. */
    ReadingSearch(List<String> files, ShortSearches searches, UnaryOperator<Sketch> naming) {
        this.files = files;
        this.searches = searches;
        this.naming = naming;
        long bytes = files.stream()
                .limit(Scan.SAMPLE)
                .mapToLong(file -> Math.max(LEAST_BYTES, new File(Scan.onDisk(file)).length()))
                .sum();
        readingsLeft = MOST_BYTES / Math.min(bytes, MOST_BYTES_OF_A_SAMPLE);
    }

    /** {@code earlier} are the readings of the project's other packs, which win unless another is far better. */
    Choice choose(List<Reading> earlier) {
        searches.startPack();
        Scan plain = Scan.sampleOf(files, Reading.PLAIN);
        Choice choice = search(plain, earlier);
        Reading reading = choice.best().reading();
        for (String token : SPELLINGS_OF_FLOOR) {
            if (isDoubtfulFloor(token, reading, plain.sketches())) {
                reading = reading.walling(token);
            }
        }
        for (String token : choice.best().reading().legend().maybeFloor()) {
            Reading walked = reading.defining(Map.of(token, '-'));
            // Padding that strays into a room is walked on, if a level needs it to be.
            if (searches.of(walked, provisionally(walked)).lost()
                    < choice.best().lost()) {
                reading = walked;
            }
        }
        return reading.equals(choice.best().reading())
                ? choice
                : new Choice(searches.of(reading, provisionally(reading)), choice.rival(), choice.contender());
    }

    /**
     * Whether a usual symbol for floor may be, say, ice: the code calls it so, or the game has symbols of its own and
     * another one for floor. Left out of the legend, it would still be floor.
     */
    private boolean isDoubtfulFloor(String token, Reading reading, List<Sketch> sketches) {
        Map<String, Character> meanings = reading.legend().meanings();
        if (reading.legend().open().contains(token) && (meanings.containsValue('#') || meanings.containsValue('-'))) {
            return true;
        }
        return !meanings.containsKey(token)
                && sketches.stream()
                        .filter(sketch -> sketch.rows().stream().anyMatch(row -> row.contains(List.of(token))))
                        .map(sketch -> TokenNames.meaningOf(
                                naming.apply(sketch).hints().getOrDefault(token, "")))
                        .anyMatch(meaning -> meaning != null && meaning == TokenNames.OWN_RULE);
    }

    private Choice search(Scan plain, List<Reading> earlier) {
        Trial unaided = searches.of(Reading.PLAIN, plain.levels());
        if (plain.levels().stream().allMatch(level -> searches.isPlayable(level)) && unaided.playable() > 0) {
            // A pack that can be judged as it stands is not read otherwise, however many of its levels are lost.
            return new Choice(unaided, null);
        }
        for (Reading reading : earlier) {
            List<Level> levels = Scan.sampleOf(files, reading).levels();
            Trial trial = searches.of(reading, levels);
            if (reading.notes().isEmpty() && trial.isClean() && levels.stream().allMatch(searches::isPlayable)) {
                return new Choice(trial, null);
            }
        }
        tryWithNotes(Reading.PLAIN);
        earlier.forEach(reading -> tryWithNotes(reading.withNotes(List.of())));
        // A field that is yet to be decided on says nothing against the symbols.
        Trial usual = tried.stream()
                .filter(trial -> trial.reading().equals(Reading.PLAIN))
                .findFirst()
                .orElse(unaided);
        boolean usualSymbols =
                usual.playable() > 0 && 2 * usual.playable() >= usual.searched().size();
        for (LegendCandidate legend : legends(plain.sketches(), Set.of())) {
            if (!(usualSymbols && legend.remaps())) {
                tryWithNotes(new Reading(null, legend, List.of(), Layout.NONE));
            }
        }
        tryOtherGames(plain.levels());
        if (plain.sketches().isEmpty()) {
            // Rows without walls are found only where the edge is known to be one.
            Reading unwalled = Reading.PLAIN.withNotes(List.of(new Note("Edge", "wall", 0)));
            List<Level> levels = Scan.sampleOf(files, unwalled).levels();
            tryNotes(Reading.PLAIN, levels);
        }
        if (!isSettled()) {
            tryLayouts();
        }
        Trial best = best();
        Trial shared = sharedReading(earlier, best);
        if (shared != null && !shared.puzzles().equals(best.puzzles())) {
            return new Choice(shared, best.evidence() > shared.evidence() - TIE ? best : null);
        }
        return new Choice(withDoubtsSettled(best), rivalOf(best), Contenders.of(best, tried));
    }

    /**
     * Another pack's reading, if it fits every level and {@code own} is not far better. Some legend wins nearly any one
     * lost level, so a few wins do not show that a game has a second set of tokens.
     */
    private @Nullable Trial sharedReading(List<Reading> earlier, Trial own) {
        return tried.stream()
                .filter(trial -> earlier.contains(trial.reading()))
                .filter(trial -> trial.playable() > 0
                        && trial.playable() == trial.searched().size())
                .filter(trial -> trial.read().size() >= own.read().size())
                .filter(trial -> trial.lost() - own.lost() < Contenders.TELLING_LEVELS)
                .findFirst()
                .orElse(null);
    }

    private Trial best() {
        return tried.stream().max(Comparator.comparingDouble(Trial::score)).orElseThrow();
    }

    private boolean isSettled() {
        return best().playable() > 0 && best().read().stream().allMatch(searches::isPlayable);
    }

    private List<LegendCandidate> legends(List<Sketch> sketches, Set<Character> listed) {
        return NOTATION.guessLegends(sketches.stream().map(naming).toList(), listed);
    }

    /** Another game's own symbols suit it as well as any legend's do, so the solver alone tells the two apart. */
    private void tryOtherGames(List<Level> levels) {
        double byName = best().reading().legend().byName();
        LegendCandidate none = new LegendCandidate(Map.of(), byName, List.of(), Map.of(), List.of(), false);
        for (Game game : Game.values()) {
            long recognised = levels.stream()
                    .filter(level -> !level.gameStated()
                            && Engines.of(game).recognise(level).isPresent())
                    .count();
            if (2 * recognised > levels.size()) {
                attempt(new Reading(game, none, List.of(), Layout.NONE));
            }
        }
    }

    private void tryLayouts() {
        List<LayoutGuess> guesses = LayoutGuess.of(files.get(0)).stream()
                .sorted(Comparator.comparing(guess -> !guess.listsBoxes()))
                .limit(MOST_CONTAINERS)
                .toList();
        // Without a pointer, a container that is added later is found too.
        guesses.stream().filter(LayoutGuess::listsPieces).forEach(guess -> tryFields(guess, null));
        for (LayoutGuess guess : guesses) {
            if (isSettled()) {
                return;
            }
            Reading pointed = Reading.PLAIN.withLayout(new Layout(guess.levels(), Map.of(), List.of(), null, null));
            if (possibleLevels(pointed) < possibleLevels(Reading.PLAIN)) {
                continue;
            }
            long drawn = drawn(best());
            int before = tried.size();
            if (guess.listsPieces()) {
                tryFields(guess, guess.levels());
            }
            tryWithNotes(pointed);
            for (LegendCandidate legend : legends(Scan.sampleOf(files, pointed).sketches(), Set.of())) {
                tryWithNotes(new Reading(null, legend, List.of(), pointed.layout()));
            }
            // A pointer may leave out sprites, but no level.
            tried.subList(before, tried.size()).removeIf(trial -> drawn(trial) < drawn);
        }
    }

    /** Counts to the end of the files, and takes in flawed boards, such as one without a player. */
    private long possibleLevels(Reading reading) {
        return possible.computeIfAbsent(reading, first -> {
            long[] count = {0};
            Scan.ofFiles(files, reading, (file, level) -> count[0] += LevelSigns.mayBeLevel(level) ? 1 : 0);
            return count[0];
        });
    }

    private static long drawn(Trial trial) {
        return trial.read().stream().filter(LevelSigns::isDrawn).count();
    }

    private void tryFields(LayoutGuess guess, @Nullable LevelPointer levels) {
        List<Sketch> grids = Scan.sampleOf(files, Reading.PLAIN.withLayout(guess.gridAlone()))
                .sketches();
        Map<Set<Character>, List<LegendCandidate>> legends = new LinkedHashMap<>();
        for (List<CellAxes> ways : List.of(guess.axes(), guess.pixelAxes())) {
            for (CellAxes axes : best().playable() > 0 && ways.equals(guess.pixelAxes()) ? List.<CellAxes>of() : ways) {
                for (Map<String, String> roles : guess.roles(axes)) {
                    Layout layout =
                            new Layout(levels, roles, List.of(), axes.equals(CellAxes.USUAL) ? null : axes, null);
                    for (Set<Character> listed : LayoutGuess.listed(roles)) {
                        List<LegendCandidate> fitting = legends.computeIfAbsent(listed, same -> legends(grids, same));
                        for (LegendCandidate legend : fitting.isEmpty() ? List.of(Reading.NO_LEGEND) : fitting) {
                            tryWithNotes(new Reading(null, legend, List.of(), layout));
                        }
                    }
                }
            }
        }
    }

    private void tryWithNotes(Reading reading) {
        Trial trial = attempt(reading);
        if (trial == null) {
            return;
        }
        Map<String, Character> objects = new LinkedHashMap<>();
        for (String type : Unread.objectsIn(trial.read())) {
            Character meaning = TokenNames.meaningOf(type);
            // A second kind of box may have a colour.
            if (meaning != null && meaning != TokenNames.OWN_RULE && !objects.containsValue(meaning)) {
                objects.put(type, meaning);
            }
        }
        if (!reading.legend().meanings().keySet().containsAll(objects.keySet())
                && reading.legend().meanings().keySet().stream().noneMatch(objects::containsKey)) {
            tryWithNotes(reading.defining(objects));
        }
        tryNotes(reading, trial.read());
    }

    private void tryNotes(Reading reading, List<Level> levels) {
        List<List<String>> boards = levels.stream()
                .filter(level -> level.game() == NOTATION.game() && level.mechanics() == null)
                .filter(level -> NOTATION.ruleNotes().stream()
                        .noneMatch(rule -> level.note(rule.key())
                                .filter(note -> note.line() > 0)
                                .isPresent()))
                .map(Level::rows)
                .toList();
        NOTATION.guessRules(boards).forEach(notes -> attempt(reading.withNotes(notes)));
    }

    private @Nullable Trial attempt(Reading reading) {
        if (!seen.add(reading) || readingsLeft-- <= 0) {
            return null;
        }
        Trial trial = searches.of(reading, provisionally(reading));
        tried.add(trial);
        return trial;
    }

    /** The levels without what a person has yet to decide on, so that the solver can judge the rest of a reading. */
    private List<Level> provisionally(Reading reading) {
        Reading plain = reading.provisional();
        List<Level> levels = Scan.sampleOf(files, plain).levels();
        Unread unread = new Unread();
        levels.forEach(unread::add);
        List<String> ignored = new ArrayList<>(unread.onBoard());
        ignored.removeAll(Unread.objectsIn(levels));
        if (ignored.isEmpty() || levels.stream().noneMatch(LevelSigns::isDrawn)) {
            return levels;
        }
        Layout ignoring = new Layout(null, Map.of(), ignored, null, null);
        return Scan.sampleOf(files, plain.withLayout(plain.layout().overriddenBy(ignoring)))
                .levels();
    }

    private @Nullable Trial rivalOf(Trial best) {
        return tried.stream()
                .filter(other -> other.playable() > other.lost()
                        && other.evidence() > best.evidence() - TIE
                        && (other.score() > best.score() - 2 * TIE || other.evidence() > best.evidence() + TIE)
                        && !other.puzzles().equals(best.puzzles()))
                .max(Comparator.comparingDouble(Trial::score))
                .orElse(null);
    }

    /**
     * Gives a token the meaning that it may have, if the levels show it: hardly any is lost with that meaning, and
     * several are if the token is a wall. A tile such as ice, taken for a box, would be in the way.
     */
    private Trial withDoubtsSettled(Trial best) {
        Reading reading = best.reading();
        for (Map.Entry<String, Character> doubt : reading.legend().doubtful().entrySet()) {
            Reading meant = reading.defining(Map.ofEntries(doubt));
            List<Level> asMeant = Scan.sampleOf(files, meant).levels();
            List<Level> asWall = Scan.sampleOf(files, reading.defining(Map.of(doubt.getKey(), '#')))
                    .levels();
            if (asMeant.size() == asWall.size() && searches.bearOut(asMeant, asWall)) {
                return searches.of(meant, provisionally(meant));
            }
        }
        return best;
    }
}
