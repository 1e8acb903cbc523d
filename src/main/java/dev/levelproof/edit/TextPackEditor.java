package dev.levelproof.edit;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.pack.LevelStream;
import dev.levelproof.pack.Packs;
import dev.levelproof.pack.ReadOptions;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Works out the new bytes of a text pack.
 *
 * <p>Which level a line belongs to depends on the habits of the whole pack, and only the reader knows. So the new bytes
 * are read back, and must give every level as intended. New lines that do not are tried in another place.
 */
final class TextPackEditor implements FormEditor {
    private final String pack;
    private final ReadOptions options;
    private final PackText text;
    private final BitSet boardTops = new BitSet();
    private final Map<Integer, LevelEdit> edits = new HashMap<>();

    /** By the index of each level that gains lines, the places for them that have not failed. */
    private final Map<Integer, Deque<Integer>> places = new HashMap<>();

    private TextPackEditor(String pack, ReadOptions options, PackText text) {
        this.pack = pack;
        this.options = options;
        this.text = text;
        try (LevelStream levels = read(text.bytes())) {
            for (Level level = levels.next(); level != null; level = levels.next()) {
                boardTops.set(level.source().line());
            }
        }
    }

    static TextPackEditor open(String pack, PackText text, ReadOptions options) throws NotEditable {
        // A guess at the encoding might come out otherwise for the new bytes, and blame the edit for it.
        ReadOptions decided = options.withEncoding(text.charset());
        Optional<String> other = PlainPack.otherForm(pack, text, decided);
        if (other.isPresent()) {
            throw NotEditable.otherForm(other.get());
        }
        return new TextPackEditor(pack, decided, text);
    }

    @Override
    public Optional<String> objectionTo(LevelEdit edit) {
        for (LevelEdit.Change change : edit.changes()) {
            // A file that has lost these lines was saved in the meantime, which edited() reports.
            if (change instanceof LevelEdit.ReplaceMoves replace
                    && replace.stale().lastLine() <= text.lines()) {
                OptionalInt line = DoubtfulMoves.lineIn(replace.stale(), text, boardTops::get);
                if (line.isPresent()) {
                    return Optional.of("line " + line.getAsInt() + " reads as stale moves, but may be a title or a"
                            + " remark; if so, start it with 'Title:' or ';', and if not, delete it");
                }
            }
        }
        return Optional.empty();
    }

    @Override
    public EditedPack edited(List<LevelEdit> wanted) throws NotEditable {
        edits.clear();
        places.clear();
        wanted.forEach(edit -> edits.put(edit.level().source().index(), edit));
        LevelSplicer splicer = survey();
        while (true) {
            List<Splice> splices = new ArrayList<>();
            edits.forEach((index, edit) -> splices.addAll(splicer.splices(edit, placeOf(index))));
            byte[] edited = text.with(splices);
            Set<Integer> misread = misreadIn(edited);
            if (misread.isEmpty()) {
                return new EditedPack(edited);
            }
            tryOtherPlaces(misread);
        }
    }

    private int placeOf(int index) {
        Deque<Integer> left = places.get(index);
        return left == null ? 0 : left.element();
    }

    /** Finds the pack's style and the places for new lines, and makes sure that it still has the levels to edit. */
    private LevelSplicer survey() throws NotEditable {
        LevelSplicer plain = new LevelSplicer(text, false);
        int inlineLead = 0;
        int unchanged = 0;
        try (LevelStream levels = read(text.bytes())) {
            Level next;
            for (Level level = levels.next(); level != null; level = next) {
                next = levels.next();
                for (StoredSolution solution : level.solutions()) {
                    inlineLead += LevelSplicer.isInline(text, solution) ? 1 : -1;
                }
                LevelEdit edit = edits.get(level.source().index());
                unchanged += edit != null && inFile(edit.level()).equals(level) ? 1 : 0;
                if (edit != null && edit.addsLines()) {
                    places.put(level.source().index(), new ArrayDeque<>(plain.placesBelow(level, next)));
                }
            }
        }
        if (unchanged < edits.size()) {
            throw new NotEditable(
                    "it was saved during the search, or mixes encodings; run the command again, or save it as UTF-8");
        }
        for (Map.Entry<Integer, Deque<Integer>> level : places.entrySet()) {
            if (level.getValue().isEmpty()) {
                throw misreading(level.getKey());
            }
        }
        return new LevelSplicer(text, inlineLead > 0);
    }

    /** The indexes of the levels that do not read as they should. */
    private Set<Integer> misreadIn(byte[] edited) {
        Set<Integer> misread = new TreeSet<>();
        try (LevelStream before = read(text.bytes());
                LevelStream after = read(edited)) {
            int index = 0;
            for (Level old = before.next(); old != null; old = before.next()) {
                index = old.source().index();
                LevelEdit edit = edits.get(index);
                if (!meaning(edit == null ? old : inFile(edit.intended())).equals(meaning(after.next()))) {
                    misread.add(index);
                }
            }
            if (after.next() != null) {
                misread.add(index);
            }
        }
        return misread;
    }

    /** A level is misread through its own new lines or, if it has none, through those of the level above. */
    private void tryOtherPlaces(Set<Integer> misread) throws NotEditable {
        Set<Integer> suspects = new TreeSet<>();
        for (int index : misread) {
            suspects.add(hasOtherPlace(index) ? index : index - 1);
        }
        suspects.removeIf(index -> !hasOtherPlace(index));
        if (suspects.isEmpty()) {
            throw misreading(misread.iterator().next());
        }
        suspects.forEach(index -> places.getOrDefault(index, new ArrayDeque<>()).remove());
    }

    private boolean hasOtherPlace(int index) {
        Deque<Integer> left = places.get(index);
        return left != null && left.size() > 1;
    }

    private static NotEditable misreading(int index) {
        return new NotEditable(
                "level " + index + " would read differently afterwards; put a blank line between the levels,"
                        + " and each level's notes right below its board");
    }

    private LevelStream read(byte[] bytes) {
        return Packs.openContent(pack, bytes, options);
    }

    /** Without what a file beside the pack, or a search, has added. */
    private static Level inFile(Level level) {
        return level.withEarlier(null)
                .withSolutions(level.solutions().stream()
                        .filter(solution -> solution.line() > 0)
                        .toList());
    }

    /** All that must not depend on where lines stand. */
    private static List<@Nullable Object> meaning(@Nullable Level level) {
        return level == null
                ? List.of()
                : Arrays.asList(
                        level.title(),
                        level.game(),
                        level.rows(),
                        level.notes().stream()
                                .map(note -> note.key() + ": " + note.value())
                                .toList(),
                        level.solutions().stream().map(StoredSolution::moves).toList(),
                        level.faults().stream().map(Finding::rule).toList());
    }
}
