package dev.levelproof.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.levelproof.level.Level;
import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.parse.value.SyntaxException;
import dev.levelproof.pack.read.LevelReader;
import dev.levelproof.pack.read.field.IgnoredFields;
import dev.levelproof.pack.read.value.ValueReader;
import dev.levelproof.pack.settings.CellAxes;
import dev.levelproof.pack.settings.Layout;
import dev.levelproof.pack.settings.LevelPointer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** A Jazzer target for data files and source code. docs/internals/fuzzing.md says how to run it. */
public final class LiteralFuzzer {
    private static final List<String> NAMES = List.of(
            "levels.js",
            "levels.py",
            "levels.lua",
            "levels.json",
            "levels.jsonl",
            "levels.yaml",
            "levels.c",
            "levels.toml",
            "levels.csv",
            "levels.tsv");
    private static final ReadOptions LEGEND = Read.options("0=floor,1=wall,2=box,4=player,crate=box,10=goal");
    private static final List<ReadOptions> OPTIONS = List.of(
            Read.DEFAULT,
            LEGEND,
            LEGEND.withLayout(new Layout(
                    LevelPointer.parse("/*"),
                    Map.of("boxes", "boxes"),
                    List.of(),
                    new CellAxes(CellAxes.Order.INDEX, true, 1, 1),
                    null)));

    private LiteralFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String name = NAMES.get(input.length % NAMES.size());
        ReadOptions options = OPTIONS.get(input.length % OPTIONS.size()).withEncoding(UTF_8);
        try {
            ValueReader reader = ValuePacks.open(name, new ByteArrayInputStream(input), options);
            LevelReader levels = reader == null ? null : new IgnoredFields(reader, false);
            for (Level level = levels == null ? null : levels.next(); level != null; level = levels.next()) {
                FuzzChecks.check(level);
            }
            ValuePacks.survey(name, new ByteArrayInputStream(input), options);
        } catch (IOException e) {
            if (!(e instanceof LimitExceeded || e instanceof SyntaxException)) {
                throw new AssertionError("bytes in memory can only break a limit or the syntax", e);
            }
        }
    }
}
