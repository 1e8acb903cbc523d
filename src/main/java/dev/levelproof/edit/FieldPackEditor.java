package dev.levelproof.edit;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.level.engine.Figures;
import dev.levelproof.pack.LevelStream;
import dev.levelproof.pack.Packs;
import dev.levelproof.pack.ReadOptions;
import dev.levelproof.pack.read.field.LevelFields;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Works out the new bytes of a pack whose pars and solutions are fields: JSON, YAML or the file of an editor. */
final class FieldPackEditor implements FormEditor {
    /** Moves in WASD, in compass letters, in numbers or in arrowheads. A lone d may be LURD too. */
    private static final Pattern OTHER_KEYS = Pattern.compile("(?i)(?!d++$)(?:[wasd]++|[nesw]++|\\d++|[<>^v]++)");

    private final String pack;
    private final PackText text;
    private final ReadOptions options;
    private final FieldForm form;
    private final FieldPatches patches;

    FieldPackEditor(String pack, PackText text, ReadOptions options, FieldForm form) {
        this.pack = pack;
        this.text = text;
        this.options = options;
        this.form = form;
        Map<String, LevelFields.Field> models = new HashMap<>();
        boolean marksPushes = false;
        StoredSolution otherKeys = null;
        try (LevelStream levels = read(text.bytes())) {
            for (Level level = levels.next(); level != null; level = levels.next()) {
                marksPushes |= level.solutions().stream()
                        .anyMatch(solution -> solution.moves().matches("(?=.*[lurd])(?=.*[LURD])[lurdLURD]++"));
                if (otherKeys == null) {
                    otherKeys = level.solutions().stream()
                            .filter(solution ->
                                    OTHER_KEYS.matcher(solution.moves()).matches())
                            .findFirst()
                            .orElse(null);
                }
                for (LevelFields.Field field : fieldsOrNone(form, level)) {
                    models.merge(
                            field.role(), field, (first, later) -> first.value().isBlank() ? later : first);
                }
            }
        }
        this.patches = new FieldPatches(form, options.settingsFor(pack), models, marksPushes, otherKeys);
    }

    private static List<LevelFields.Field> fieldsOrNone(FieldForm form, Level level) {
        try {
            return form.fieldsOf(level.source().index());
        } catch (NotEditable toldIfTheLevelIsToChange) {
            return List.of();
        }
    }

    @Override
    public Optional<String> objectionTo(LevelEdit edit) {
        try {
            patches.of(edit.level().source().index(), edit.changes());
            return Optional.empty();
        } catch (NotEditable e) {
            return Optional.ofNullable(e.getMessage());
        }
    }

    @Override
    public EditedPack edited(List<LevelEdit> wanted) throws NotEditable {
        Map<Integer, LevelEdit> edits = new HashMap<>();
        Map<FieldFile, List<FieldFile.Patch>> byFile = new LinkedHashMap<>();
        for (LevelEdit edit : wanted) {
            int index = edit.level().source().index();
            edits.put(index, edit);
            for (FieldFile.Patch patch : patches.of(index, edit.changes())) {
                byFile.computeIfAbsent(patch.file(), unused -> new ArrayList<>())
                        .add(patch);
            }
        }
        Map<FileVersion, byte[]> referred = new LinkedHashMap<>();
        for (Map.Entry<FieldFile, FileVersion> other : form.referred().entrySet()) {
            List<FieldFile.Patch> own = byFile.get(other.getKey());
            if (own != null) {
                referred.put(other.getValue(), other.getKey().with(own));
            }
        }
        EditedPack edited = new EditedPack(form.file().with(byFile.getOrDefault(form.file(), List.of())), referred);
        requireIntended(edited, edits);
        return edited;
    }

    private void requireIntended(EditedPack edited, Map<Integer, LevelEdit> edits) throws NotEditable {
        int unchanged = 0;
        try (LevelStream before = read(text.bytes());
                LevelStream after = read(edited.bytes)) {
            edited.referred.forEach((file, bytes) -> after.readInstead(file.path(), bytes));
            for (Level old = before.next(); old != null; old = before.next()) {
                LevelEdit edit = old.source().pack().equals(pack)
                        ? edits.get(old.source().index())
                        : null;
                if (edit != null && !meaning(edit.level()).equals(meaning(old))) {
                    break;
                }
                unchanged += edit == null ? 0 : 1;
                Level now = after.next();
                if (now == null
                        || !meaning(edit == null ? old : edit.intended()).equals(meaning(now))) {
                    throw new NotEditable(
                            "level " + old.source().index() + " would read differently afterwards; mend it by hand");
                }
            }
            if (unchanged < edits.size()) {
                throw new NotEditable("it was saved during the search; run the command again");
            }
            if (after.next() != null) {
                throw FieldFile.disturbed();
            }
        }
    }

    private LevelStream read(byte[] bytes) {
        return Packs.openContent(pack, bytes, options);
    }

    /** All that depends neither on where values stand nor on how they are spelt. */
    private static List<@Nullable Object> meaning(Level level) {
        return Arrays.asList(
                level.title(),
                level.game(),
                level.rows(),
                level.notes().stream()
                        .map(note -> note.key() + ": " + withSingularUnits(note.value()))
                        .sorted()
                        .toList(),
                level.solutions().stream()
                        .map(solution -> solution.moves().toLowerCase(Locale.ROOT))
                        .toList(),
                level.faults().stream().map(Finding::rule).toList());
    }

    /** A unit that comes from a field's name is plural whatever the figure. */
    private static String withSingularUnits(String text) {
        return Figures.FIGURE.matcher(text).replaceAll("$1$3");
    }
}
