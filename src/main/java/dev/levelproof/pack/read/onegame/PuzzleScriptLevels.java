package dev.levelproof.pack.read.onegame;

import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.notation.GameScript;
import dev.levelproof.level.notation.ScriptNotation;
import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.io.LineReader;
import dev.levelproof.pack.read.LevelReader;
import dev.levelproof.pack.read.PackContext;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the levels of a PuzzleScript game. A long file is taken in parts that end between two levels, and each part is
 * read below a copy of the rules, so that memory does not grow with the number of levels.
 */
final class PuzzleScriptLevels implements LevelReader {
    private static final String HEADING = "levels";
    private static final String MESSAGE = "message";

    private final LineReader lines;
    private final ScriptNotation notation;
    private final ScriptLevelDrafts drafts;
    private final Deque<Level> ready = new ArrayDeque<>();

    /** What each part after the first is read below: the rules, and the heading of the levels. */
    private List<String> rules = List.of();

    private int linesRead;
    private boolean ended;

    PuzzleScriptLevels(LineReader lines, PackContext pack) {
        this.lines = lines;
        this.notation = (ScriptNotation) pack.games().of(Game.PUZZLESCRIPT);
        this.drafts = new ScriptLevelDrafts(pack);
    }

    @Override
    public @Nullable Level next() throws IOException {
        while (ready.isEmpty() && !ended) {
            readPart();
        }
        return ready.poll();
    }

    private void readPart() throws IOException {
        List<String> text = new ArrayList<>(rules);
        int shift = linesRead - rules.size();
        long chars = readPast(Limits.PUZZLESCRIPT_CHARS, text, 0);
        GameScript script = notation.read(String.join("\n", text));
        while (!ended && script.openComment() > 0) {
            chars += readPast(chars, text, chars);
            script = notation.read(String.join("\n", text));
        }
        if (script.mechanics().text().length() > Limits.PUZZLESCRIPT_CHARS) {
            throw new LimitExceeded(
                    "a game may have " + Limits.PUZZLESCRIPT_CHARS + " characters above its levels at most");
        }
        rules = Stream.concat(script.mechanics().text().lines(), Stream.of(HEADING))
                .toList();
        ready.addAll(drafts.levelsOf(new ScriptPart(script, text, shift), ended));
    }

    /** Adds at least so many characters, up to a line that ends a level, and tells how many it added. */
    private long readPast(long wanted, List<String> text, long held) throws IOException {
        long chars = 0;
        for (String line = lines.next(); line != null; line = lines.next()) {
            text.add(line);
            linesRead++;
            chars += line.length() + 1;
            if (held + chars > Limits.CHARS_BETWEEN_BOARDS) {
                throw new LimitExceeded(
                        "a comment or level may have " + Limits.CHARS_BETWEEN_BOARDS + " characters at most");
            }
            if (chars > wanted
                    && (line.isBlank() || line.stripLeading().regionMatches(true, 0, MESSAGE, 0, MESSAGE.length()))) {
                return chars;
            }
        }
        ended = true;
        return chars;
    }

    @Override
    public int line() {
        return lines.number();
    }
}
