package dev.levelproof.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.levelproof.level.Level;
import dev.levelproof.pack.draft.FileHead;
import dev.levelproof.pack.draft.LevelReader;
import dev.levelproof.pack.draft.PackContext;
import dev.levelproof.pack.draft.PackSettings;
import dev.levelproof.pack.draft.SymbolTable;
import dev.levelproof.pack.grid.SourceCodeFormat;
import dev.levelproof.pack.io.LimitExceeded;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;

/** A Jazzer target for the scanner of source code. docs/formats.md says how to run it. */
public final class LiteralFuzzer {
    private static final List<String> NAMES = List.of("levels.js", "levels.py", "levels.lua");
    private static final List<SymbolTable> LEGENDS = List.of(
            SymbolTable.EMPTY,
            Legend.parse("0=floor,1=wall,2=box,4=player,crate=box,10=goal").symbols());

    private LiteralFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String text = new String(input, UTF_8);
        FileHead head = new FileHead(NAMES.get(input.length % NAMES.size()), text, true);
        PackSettings settings = new PackSettings(null, LEGENDS.get(input.length % LEGENDS.size()), List.of(), false);
        LevelReader reader = new SourceCodeFormat()
                .open(new StringReader(text), new PackContext(head, null, settings, (line, message) -> {}));
        try {
            for (Level level = reader.next(); level != null; level = reader.next()) {
                FuzzChecks.check(level);
            }
        } catch (IOException e) {
            if (!(e instanceof LimitExceeded)) {
                throw new AssertionError("no code is wrong to a scanner that knows no grammar", e);
            }
        }
    }
}
