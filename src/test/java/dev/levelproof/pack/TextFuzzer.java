package dev.levelproof.pack;

import dev.levelproof.level.Game;

/** A Jazzer target for text packs and their encodings. docs/internals/fuzzing.md says how to run it. */
public final class TextFuzzer {
    private static final ReadOptions[] OPTIONS = {
        Read.DEFAULT,
        Read.DEFAULT,
        Read.DEFAULT.withGame(Game.BOMB),
        Read.DEFAULT.withLegend("1=wall,0=floor,X=wall,*=box,&=box-on-goal")
    };

    private TextFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        FuzzChecks.read(input, OPTIONS[input.length % OPTIONS.length]);
    }
}
