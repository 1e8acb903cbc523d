package dev.levelproof.pack.grid;

import dev.levelproof.pack.draft.BrokenFile;
import dev.levelproof.pack.draft.FileHead;
import dev.levelproof.pack.draft.InputFormat;
import dev.levelproof.pack.draft.LevelReader;
import dev.levelproof.pack.draft.PackContext;
import dev.levelproof.pack.draft.UnreadGrids;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.io.LineReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One JSON value a line. Each line stands alone: it is answered at once, and its damage costs no other. */
public final class JsonLinesFormat implements InputFormat {
    @Override
    public boolean recognises(FileHead head) {
        if (!head.startsWith("{") && !head.startsWith("[") && !head.startsWith("\"")) {
            return false;
        }

        List<String> lines = head.text()
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .limit(2)
                .toList();
        if (head.ending().equals("jsonl") || head.ending().equals("ndjson")) {
            return !goesOn(lines.get(0)) || lines.get(0).length() > Limits.TITLE_LENGTH;
        }
        boolean more = lines.size() > 1 || (!head.whole() && head.contains("\n"));
        return more
                && isValue(lines.get(0))
                && lines.get(lines.size() - 1).charAt(0) == lines.get(0).charAt(0);
    }

    private static boolean goesOn(String line) {
        return "[{,:".indexOf(line.charAt(line.length() - 1)) >= 0;
    }

    private static boolean isValue(String line) {
        return (line.startsWith("{") && !goesOn(line))
                || (line.startsWith("[")
                        && line.endsWith("]")
                        && (line.contains("\",") || line.endsWith("]]"))
                        && !line.startsWith("[\"#\","))
                || (line.startsWith("\"") && line.endsWith("\"") && line.contains("\\n"));
    }

    @Override
    public LevelReader open(Reader text, PackContext pack) {
        return new LineByLine(new LineReader(text), pack);
    }

    private static final class LineByLine extends ValueReader {
        private final LineReader lines;
        private @Nullable JsonValues values;
        private int levelsAbove;

        LineByLine(LineReader lines, PackContext pack) {
            super(pack, true);
            this.lines = lines;
        }

        @Override
        boolean step() throws IOException {
            if (values == null) {
                String line = lines.next();
                values = line == null || line.isBlank()
                        ? null
                        : new JsonValues(new StringReader(line), line() - 1, finder);
                levelsAbove = finder.count();
                return line != null;
            }
            // Only lines before the first board may be about something else.
            boolean boardExpected = levelsAbove > 0 || pack.isLive();
            try {
                values = values.step() ? values : null;
                if (values == null && finder.count() == levelsAbove && boardExpected) {
                    throw new IOException("it holds no board");
                }
            } catch (IOException e) {
                values = null;
                finder.abandon();
                if (boardExpected || UnreadGrids.mayHoldAny(pack.head())) {
                    finder.add(BrokenFile.part(pack, 1, line(), "line " + line() + " was not read: ", e));
                }
            }
            return true;
        }

        @Override
        public int line() {
            return lines.number();
        }
    }
}
