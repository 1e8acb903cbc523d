package dev.levelproof.workflow.init;

import dev.levelproof.judge.engine.Engines;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.notation.LegendCandidate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Files that are read in one way, and what that reading makes of all their levels. */
final class FoundPack {
    /** More than the habits of letters and digits add up to. */
    private static final double SURE_NAMES = 3.5;

    private static final int TOKENS_OF_A_LEVEL = 5;

    private final List<String> files;
    private final Reading reading;
    private final @Nullable Trial rival;
    private final @Nullable Trial contender;
    private final Set<String> mixedFloors;
    private final List<Note> doubtfulNotes = new ArrayList<>();
    private final Unread unread = new Unread();
    private final Set<String> drawnIn = new HashSet<>();
    private final Trial trial;
    private final boolean understood;
    private long levels;
    private long faulty;
    private @Nullable Level firstFaulty;

    FoundPack(List<String> files, ReadingSearch.Choice choice, ShortSearches searches) {
        this.files = List.copyOf(files);
        Trial best = choice.best();
        understood = isCredible(best, choice.rival());
        reading = understood ? best.reading() : Reading.PLAIN;
        rival = understood ? choice.rival() : null;
        Scan scan = Scan.ofFiles(files, reading, this::add);
        trial = searches.of(reading, scan.levels());
        contender = understood ? choice.contender() : null;
        boolean pushing = trial.read().stream()
                .allMatch(level -> level.game() == Engines.notations().defaultGame());
        mixedFloors = understood && pushing ? FloorSymbols.mixedIn(files, reading) : Set.of();
        for (Note note : reading.notes()) {
            // Boards show where they end, but not what wins them.
            if (!note.key().equals("Edge") || levelsNeeding(note, searches) < Contenders.TELLING_LEVELS) {
                doubtfulNotes.add(note);
            }
        }
    }

    private long levelsNeeding(Note note, ShortSearches searches) {
        Reading without = reading.withNotes(
                reading.notes().stream().filter(other -> !other.equals(note)).toList());
        return trial.read().stream().filter(searches::isPlayable).count()
                - Scan.sampleOf(files, without).levels().stream()
                        .filter(searches::isPlayable)
                        .count();
    }

    /** Nearly any grid makes a level under some legend, so one that the names do not back needs the levels to. */
    private static boolean isCredible(Trial best, @Nullable Trial rival) {
        if (best.read().stream().noneMatch(LevelSigns::isDrawn)) {
            return false;
        }
        LegendCandidate legend = best.reading().legend();
        if (best.reading().legendText().isEmpty()) {
            return true;
        }
        if (legend.byName() > SURE_NAMES) {
            return best.playable() > 0
                    || best.read().stream().anyMatch(level -> !level.faults().isEmpty());
        }
        boolean vague = rival != null && legend.open().size() > 2;
        return !vague
                && best.playable() > best.lost() / 2
                && 4 * best.playable() >= best.searched().size();
    }

    private void add(String file, Level level) {
        levels++;
        unread.add(level);
        if (LevelSigns.isDrawn(level)) {
            drawnIn.add(file);
        }
        if (!level.faults().isEmpty() && faulty++ == 0) {
            firstFaulty = level;
        }
    }

    List<String> files() {
        return files;
    }

    Reading reading() {
        return reading;
    }

    /** Whether a reading was found that makes levels of its boards. */
    boolean isUnderstood() {
        return understood;
    }

    /** Another reading that the evidence does not rule out. */
    @Nullable
    Trial contender() {
        return contender;
    }

    /** The symbols that are all read as floor in its rooms, if there are several. */
    Set<String> mixedFloors() {
        return mixedFloors;
    }

    /** The notes of its reading that the levels do not prove. */
    List<Note> doubtfulNotes() {
        return doubtfulNotes;
    }

    /** The files that show no level, and are not numbered like one that does. */
    List<String> strays() {
        Set<String> series = new HashSet<>();
        drawnIn.forEach(file -> series.add(LevelSigns.seriesOf(file)));
        List<String> strays = new ArrayList<>(files);
        strays.removeIf(file -> series.contains(LevelSigns.seriesOf(file)));
        return strays;
    }

    @Nullable
    Trial rival() {
        return rival;
    }

    Unread unread() {
        return unread;
    }

    /** Of the reading as it is written down. */
    Trial trial() {
        return trial;
    }

    long levels() {
        return levels;
    }

    /** How many levels could not be read whole. */
    long faulty() {
        return faulty;
    }

    @Nullable
    Level firstFaulty() {
        return firstFaulty;
    }

    /** How many of the first boards have tokens enough for a level. A long token shows as a question mark. */
    long variedBoards() {
        return trial.read().stream()
                .map(level -> String.join("", level.rows()))
                .filter(cells -> cells.contains("?") || cells.chars().distinct().count() >= TOKENS_OF_A_LEVEL)
                .count();
    }

    /** The first level that is playable, or else the first with a board. */
    @Nullable
    Level example() {
        return trial.searched().stream()
                .filter(each -> !each.level().rows().isEmpty())
                .min(Comparator.<Trial.Searched, Boolean>comparing(each -> each.verdict() == Verdict.INVALID)
                        .thenComparingInt(each -> trial.read().indexOf(each.level())))
                .map(Trial.Searched::level)
                .orElse(null);
    }
}
