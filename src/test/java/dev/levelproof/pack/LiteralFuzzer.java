package dev.levelproof.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.levelproof.level.Level;
import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.PeekedStream;
import dev.levelproof.pack.io.TextInput;
import dev.levelproof.pack.read.LevelReader;
import dev.levelproof.pack.read.PackContext;
import dev.levelproof.pack.read.value.SourceCodeFormat;
import dev.levelproof.pack.settings.Layout;
import dev.levelproof.pack.settings.PackSettings;
import dev.levelproof.pack.settings.SymbolTable;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;

/** A Jazzer target for the scanner of source code. docs/formats.md says how to run it. */
public final class LiteralFuzzer {
    private static final List<String> NAMES = List.of("levels.js", "levels.py", "levels.lua");
    private static final List<SymbolTable> LEGENDS = List.of(
            new SymbolTable(Read.GAMES.alphabet()),
            Legend.parse("0=floor,1=wall,2=box,4=player,crate=box,10=goal", Read.GAMES)
                    .symbols());

    private LiteralFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String name = NAMES.get(input.length % NAMES.size());
        PackSettings settings = new PackSettings(
                Read.GAMES, null, LEGENDS.get(input.length % LEGENDS.size()), List.of(), Layout.NONE, false);
        try {
            TextInput text = new TextInput(name, new PeekedStream(new ByteArrayInputStream(input), false), UTF_8);
            LevelReader reader = new SourceCodeFormat()
                    .open(text, new PackContext(text.head(), null, settings, (line, message) -> {}));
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
