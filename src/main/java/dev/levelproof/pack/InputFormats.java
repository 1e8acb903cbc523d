package dev.levelproof.pack;

import dev.levelproof.pack.draft.FileHead;
import dev.levelproof.pack.draft.InputFormat;
import dev.levelproof.pack.editor.LdtkFormat;
import dev.levelproof.pack.editor.PuzzleScriptFormat;
import dev.levelproof.pack.editor.TiledFormat;
import dev.levelproof.pack.grid.ExportedLinesFormat;
import dev.levelproof.pack.grid.JsonFormat;
import dev.levelproof.pack.grid.JsonLinesFormat;
import dev.levelproof.pack.grid.SourceCodeFormat;
import dev.levelproof.pack.grid.YamlFormat;
import dev.levelproof.pack.slc.SlcFormat;
import dev.levelproof.pack.text.NumberedBombFormat;
import dev.levelproof.pack.text.TextFormat;
import java.util.List;

/** The formats that are read. The first that recognises a file reads it. */
final class InputFormats {
    private static final List<InputFormat> ALL = List.of(
            RefusedFormat.RICH_TEXT,
            RefusedFormat.GODOT_SCENE,
            RefusedFormat.PDDL_PROBLEM,
            RefusedFormat.FENCED_JSON,
            RefusedFormat.SOLUTION,
            RefusedFormat.OWN_OUTPUT,
            new SlcFormat(),
            new TiledFormat(),
            new LdtkFormat(),
            new ExportedLinesFormat(),
            new JsonLinesFormat(),
            new JsonFormat(),
            new YamlFormat(),
            new PuzzleScriptFormat(),
            new NumberedBombFormat(),
            new SourceCodeFormat(),
            new TextFormat());

    private InputFormats() {}

    static InputFormat of(FileHead head) {
        for (InputFormat format : ALL) {
            if (format.recognises(head)) {
                return format;
            }
        }
        throw new IllegalStateException("the last format takes any text");
    }
}
