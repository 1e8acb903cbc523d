package dev.levelproof.pack.read.ldtk;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.pack.board.LayeredGrid;
import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.TextInput;
import dev.levelproof.pack.parse.value.JsonValues;
import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.parse.value.ValueEvent;
import dev.levelproof.pack.read.BrokenFile;
import dev.levelproof.pack.read.PackContext;
import dev.levelproof.pack.read.field.LevelFields;
import dev.levelproof.pack.read.layered.DamagedPart;
import dev.levelproof.pack.read.layered.LayeredLevel;
import dev.levelproof.pack.read.layered.LayeredReader;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads the levels of an LDtk project one at a time, in any of its worlds. */
final class LdtkProject implements LayeredReader {
    /** Pictures that LDtk derives from the cells, and what only the editor needs. They are most of a file. */
    private static final Set<String> UNUSED = Set.of("autoLayerTiles", "autoRuleGroups", "cachedPixelData", "src", "d");

    private final JsonValues json;
    private final PackContext pack;
    private Definitions definitions = new Definitions(Value.Scalar.NONE);
    private NumberNames names;
    private LayeredLevel level;
    private boolean defined;
    private boolean inLevels;
    private int index;

    LdtkProject(Reader text, PackContext pack) {
        this.json = new JsonValues(text, 0);
        this.pack = pack;
        this.names = new NumberNames(definitions, pack.legend());
        this.level = new LayeredLevel(pack);
    }

    @Override
    public @Nullable Level next() throws IOException {
        String key = "";
        for (ValueEvent event = json.next(); event != null; event = json.next()) {
            if (inLevels && event.kind() != ValueEvent.Kind.CLOSE) {
                if (index == 0 && !defined) {
                    lookAheadForDefinitions();
                }
                return levelOf(json.tree(event, UNUSED));
            }
            if (event.kind() == ValueEvent.Kind.MAP && key.equals("defs")) {
                if (index > 0 && !defined) {
                    throw new IOException("'defs' follows the levels, so they were read without the names of their"
                            + " values; move it above them, as saving the project in LDtk does");
                }
                define(json.tree(event, UNUSED));
            } else if (key.equals("toc")) {
                // The table of contents repeats the fields of entities, which may have any name.
                json.tree(event, Set.of("instancesData", "instances"));
            } else if (key.equals("levels") && event.kind() != ValueEvent.Kind.LIST) {
                return new LayeredLevel(pack)
                        .fail(
                                ++index,
                                "",
                                json.line(),
                                new IOException("the list of levels is damaged; restore the file"));
            }
            inLevels = event.kind() == ValueEvent.Kind.LIST && key.equals("levels");
            key = event.kind() == ValueEvent.Kind.KEY ? event.literal().text() : "";
        }
        if (index == 0) {
            throw new IOException("it is an LDtk project without levels; restore them, or exclude the file");
        }
        return null;
    }

    private void define(Value defs) {
        definitions = new Definitions(defs);
        names = new NumberNames(definitions, pack.legend());
        defined = true;
    }

    /** A tool may have put them below the levels. The file is opened again, so that no level has to be held. */
    private void lookAheadForDefinitions() {
        String name = pack.name();
        String file = name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('!')) + 1);
        try (TextInput again = pack.head().ending().isEmpty() ? null : pack.openReferred(file)) {
            if (again == null) {
                return;
            }
            JsonValues ahead = new JsonValues(again.text(), 0);
            ahead.next();
            for (ValueEvent key = ahead.next(); key != null && key.kind() == ValueEvent.Kind.KEY; key = ahead.next()) {
                if (key.literal().text().equals("defs")) {
                    define(ahead.tree(ahead.next(), UNUSED));
                    return;
                }
                ahead.skipValue();
            }
        } catch (IOException e) {
            // The reading of the levels meets the same damage, and reports it in its place.
            defined = false;
        }
    }

    private Level levelOf(Value entry) {
        level = new LayeredLevel(pack);
        int line = Math.max(entry.line(), entry.lineOf("intGridCsv"));
        String title = entry.text("identifier");
        int reference = entry.get("externalRelPath").line();
        boolean separate = !entry.get("layerInstances").isList()
                && !entry.text("externalRelPath").isEmpty();
        Value whole;
        try {
            whole = separate ? separateFile(entry.text("externalRelPath"), reference) : entry;
        } catch (IOException e) {
            level.fields().addProperties(LdtkLevel.fieldsOf(entry));
            return level.fail(++index, title, line, e);
        }
        if (separate) {
            level = new LayeredLevel(pack.ofString(reference, List.of()));
        }
        // LDtk writes the fields into both files, and a game reads them with the layers.
        level.fields().addProperties(LdtkLevel.fieldsOf(whole.has("fieldInstances") ? whole : entry));
        Level read;
        try {
            new LdtkLevel(level, definitions, names, pack.legend()).addLayers(whole.get("layerInstances"));
            read = level.finish(++index, title, line);
        } catch (IOException e) {
            read = level.fail(++index, title, line, e);
        }
        return separate ? onLine(read, reference) : read;
    }

    /** Findings name the project, so what stands in a level's own file gets the line that refers to that file. */
    private static Level onLine(Level level, int line) {
        UnaryOperator<Finding> moved = finding -> finding.line() == Finding.AT_BOARD
                ? finding
                : new Finding(
                        finding.rule(), finding.severity(), finding.message(), finding.cells(), line, finding.excuse());
        return level.withFaults(level.faults().stream().map(moved).toList())
                .withRemarks(level.remarks().stream().map(moved).toList())
                .withNotes(level.notes().stream()
                        .map(note -> new Note(note.key(), note.value(), line))
                        .toList())
                .withSolutions(level.solutions().stream()
                        .map(solution ->
                                new StoredSolution(solution.title(), solution.moves(), line, line, solution.notes()))
                        .toList());
    }

    /** The level from its own file. */
    private Value separateFile(String path, int line) throws IOException {
        try (TextInput input = path.endsWith(".ldtkl") ? pack.openReferred(path) : null) {
            if (input != null) {
                JsonValues values = new JsonValues(input.text(), 0);
                return values.tree(values.next(), UNUSED);
            }
        } catch (LimitExceeded e) {
            throw e;
        } catch (IOException e) {
            throw new DamagedPart(
                    line, "'" + path + "' cannot be read (" + BrokenFile.reason(e) + "); restore the file");
        }
        throw new DamagedPart(line, "'" + path + "' is no .ldtkl file beside the project; restore the file");
    }

    @Override
    public LayeredGrid grid() {
        return level.grid();
    }

    @Override
    public LevelFields fields() {
        return level.fields();
    }

    @Override
    public int line() {
        return json.line();
    }
}
