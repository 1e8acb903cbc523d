package dev.levelproof.pack;

import dev.levelproof.pack.io.FileHead;
import dev.levelproof.pack.read.InputFormat;
import dev.levelproof.pack.read.ldtk.LdtkFormat;
import dev.levelproof.pack.read.onegame.NumberedBombFormat;
import dev.levelproof.pack.read.onegame.PuzzleScriptFormat;
import dev.levelproof.pack.read.slc.SlcFormat;
import dev.levelproof.pack.read.text.TextFormat;
import dev.levelproof.pack.read.tiled.TiledFormat;
import dev.levelproof.pack.read.value.ExportedLinesFormat;
import dev.levelproof.pack.read.value.JsonFormat;
import dev.levelproof.pack.read.value.JsonLinesFormat;
import dev.levelproof.pack.read.value.SourceCodeFormat;
import dev.levelproof.pack.read.value.TableFormat;
import dev.levelproof.pack.read.value.YamlFormat;
import java.util.List;

/** The formats that are read. The first that recognises a file reads it. */
final class InputFormats {
    private static final List<InputFormat> ALL = List.of(
            RefusedFormat.RICH_TEXT,
            EngineFormat.UNITY,
            EngineFormat.GODOT,
            EngineFormat.PICO_8,
            RefusedFormat.PDDL_PROBLEM,
            RefusedFormat.FENCED_JSON,
            RefusedFormat.EXPORTED_GAME,
            RefusedFormat.SOLUTION,
            RefusedFormat.OWN_OUTPUT,
            new TiledFormat(),
            new SlcFormat(),
            new LdtkFormat(),
            new ExportedLinesFormat(),
            new JsonLinesFormat(),
            new JsonFormat(),
            new YamlFormat(),
            new TableFormat(),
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
