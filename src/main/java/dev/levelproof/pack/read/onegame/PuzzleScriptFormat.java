package dev.levelproof.pack.read.onegame;

import dev.levelproof.pack.io.FileHead;
import dev.levelproof.pack.io.LineReader;
import dev.levelproof.pack.io.TextInput;
import dev.levelproof.pack.mechanics.ObjectTiles;
import dev.levelproof.pack.read.InputFormat;
import dev.levelproof.pack.read.LevelReader;
import dev.levelproof.pack.read.PackContext;
import java.io.IOException;
import java.util.Locale;
import java.util.Set;

/** The source of a PuzzleScript game, known by the headings of its sections. */
public final class PuzzleScriptFormat implements InputFormat {
    private static final Set<String> SECTIONS =
            Set.of("objects", "legend", "sounds", "collisionlayers", "rules", "winconditions", "levels");

    @Override
    public boolean recognises(FileHead head) {
        String text = head.text();
        boolean mayBe = text.contains("RULES")
                || text.contains("OBJECTS")
                || text.contains("bjects")
                || text.contains("COLLISIONLAYERS")
                || text.contains("ollisionlayers")
                || text.contains("ollisionLayers");
        if (!mayBe) {
            return false;
        }
        long headings = text.lines()
                .map(line -> beforeComment(line).strip().toLowerCase(Locale.ROOT))
                .filter(SECTIONS::contains)
                .distinct()
                .count();
        // A game that lacks its background does not compile, and should be told so.
        return headings >= SECTIONS.size() - 1
                || (headings > (head.whole() ? 3 : 0)
                        && text.toLowerCase(Locale.ROOT).contains("background"));
    }

    private static String beforeComment(String line) {
        int comment = line.indexOf('(');
        return comment < 0 ? line : line.substring(0, comment);
    }

    @Override
    public LevelReader open(TextInput input, PackContext pack) throws IOException {
        ObjectTiles others = pack.legend().objects();
        if (others != null) {
            pack.warn(
                    1,
                    "this game is played by its own rules, and not by '"
                            + others.file().name() + "'");
        }
        return new PuzzleScriptLevels(
                new LineReader(input.text()), pack.with(pack.settings().inUsualSymbols()));
    }
}
