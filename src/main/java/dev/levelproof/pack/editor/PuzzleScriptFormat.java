package dev.levelproof.pack.editor;

import dev.levelproof.pack.draft.FileHead;
import dev.levelproof.pack.draft.InputFormat;
import dev.levelproof.pack.draft.LevelReader;
import dev.levelproof.pack.draft.PackContext;
import dev.levelproof.pack.io.LineReader;
import java.io.Reader;
import java.util.Locale;

/** The source of a PuzzleScript game, known by the headings of its sections. */
public final class PuzzleScriptFormat implements InputFormat {
    @Override
    public boolean recognises(FileHead head) {
        String text = head.text();
        boolean mayBe = text.contains("RULES")
                || text.contains("OBJECTS")
                || text.contains("ollisionlayers")
                || text.contains("ollisionLayers");
        return mayBe
                && text.lines()
                                .map(line -> line.strip().toLowerCase(Locale.ROOT))
                                .filter(PuzzleScriptGame.SECTIONS::contains)
                                .distinct()
                                .count()
                        > (head.whole() ? 3 : 0)
                && text.toLowerCase(Locale.ROOT).contains("background");
    }

    @Override
    public LevelReader open(Reader text, PackContext pack) {
        return new PuzzleScriptLevels(new LineReader(text), pack);
    }
}
