package dev.levelproof.edit;

import dev.levelproof.pack.PackFile;
import dev.levelproof.pack.ReadOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Edits one pack, as it was when it was opened. Only a form that has a {@link FormEditor} can be opened. */
public final class PackEditor {
    /** The bytes and the text of the old and new file are held at once. */
    static final long MOST_BYTES = Math.min(Runtime.getRuntime().maxMemory() / 12, Integer.MAX_VALUE / 4);

    private final FileVersion version;
    private final FormEditor form;

    private PackEditor(FileVersion version, FormEditor form) {
        this.version = version;
        this.form = form;
    }

    public static PackEditor open(String pack, ReadOptions options) throws IOException, NotEditable {
        if (!isFile(pack)) {
            throw new NotEditable("it is in an archive; unpack it first");
        }
        Path file = Path.of(pack);
        if (Files.size(file) > MOST_BYTES) {
            throw new NotEditable("it is too large for the heap; split it, or raise -Xmx in JAVA_OPTS");
        }
        FileVersion version = FileVersion.read(file);
        PackFile stored = PackFile.of(file, options);
        PackText text = new PackText(version.bytes(), stored.charset());
        FormEditor form = switch (stored.kind()) {
            case TEXT -> TextPackEditor.open(pack, text, options);
            case SCRIPT -> new ScriptEditor(pack, text, options);
            // XML names its own encoding.
            case TMX -> new FieldPackEditor(pack, text, options, new TmxForm(text, options.settingsFor(pack)));
            case JSON, JSON_LINES, YAML, TILED_JSON, LDTK -> ofValues(pack, text, stored.kind(), options);
            case SLC, OTHER -> throw NotEditable.otherForm("it is not a plain text pack");
        };
        return new PackEditor(version, form);
    }

    private static FormEditor ofValues(String pack, PackText text, PackFile.Kind kind, ReadOptions given)
            throws IOException {
        ReadOptions options = given.withEncoding(text.charset());
        ValueFile file = new ValueFile(text, kind);
        FieldForm form = switch (kind) {
            case TILED_JSON -> new TiledJsonForm(file, options.settingsFor(pack));
            case LDTK -> new LdtkForm(Path.of(pack), file, options.settingsFor(pack));
            default -> new DataFileForm(pack, file, options);
        };
        return new FieldPackEditor(pack, text, options, form);
    }

    /** Why an edit might harm the text around its level, and what the user can do about that. */
    public Optional<String> objectionTo(LevelEdit edit) {
        return form.objectionTo(edit);
    }

    /** What the file should hold after edits to levels that were read from it. Nothing is written. */
    public EditedPack edited(List<LevelEdit> edits) throws NotEditable {
        return form.edited(edits);
    }

    /** Puts that in the file, unless the file has been saved since it was opened. */
    public void write(EditedPack edited) throws IOException, NotEditable {
        // Where several files change, none does unless all can.
        version.requireReplaceable();
        for (FileVersion other : edited.referred.keySet()) {
            other.requireReplaceable();
        }
        // The pack goes first: its levels are read from the other files, so a second run finishes what one began.
        version.replaceWith(edited.bytes);
        for (Map.Entry<FileVersion, byte[]> other : edited.referred.entrySet()) {
            other.getKey().replaceWith(other.getValue());
        }
    }

    private static boolean isFile(String pack) {
        try {
            return Files.isRegularFile(Path.of(pack));
        } catch (InvalidPathException memberOfAnArchive) {
            return false;
        }
    }
}
