package dev.levelproof.pack.grid;

import dev.levelproof.pack.draft.BrokenFile;
import dev.levelproof.pack.draft.FileHead;
import dev.levelproof.pack.draft.InputFormat;
import dev.levelproof.pack.draft.LevelReader;
import dev.levelproof.pack.draft.PackContext;
import dev.levelproof.pack.draft.UnreadGrids;
import dev.levelproof.pack.io.LineReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.List;

/** One JSON value a line. Each line stands alone: it is answered at once, and its damage costs no other. */
public final class JsonLinesFormat implements InputFormat {
    @Override
    public boolean recognises(FileHead head) {
        if (!head.startsWith("{") && !head.startsWith("[") && !head.startsWith("\"")) {
            return false;
        }
        if (head.ending().equals("jsonl") || head.ending().equals("ndjson")) {
            return true;
        }
        List<String> lines = head.text()
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .limit(2)
                .toList();
        boolean more = lines.size() > 1 || (!head.whole() && head.contains("\n"));
        return more
                && isValue(lines.get(0))
                && lines.get(lines.size() - 1).charAt(0) == lines.get(0).charAt(0);
    }

    private static boolean isValue(String line) {
        return (line.startsWith("{") && line.contains("\":") && line.endsWith("}"))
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

        LineByLine(LineReader lines, PackContext pack) {
            super(pack, true);
            this.lines = lines;
        }

        @Override
        boolean step() throws IOException {
            String line = lines.next();
            if (line == null || line.isBlank()) {
                return line != null;
            }
            int before = finder.count();
            try {
                JsonValues values = new JsonValues(new StringReader(line), line() - 1, finder);
                for (boolean more = true; more; ) {
                    more = values.step();
                }
                // Only lines before the first board may be about something else.
                if (finder.count() == before && (before > 0 || pack.isLive())) {
                    throw new IOException("it holds no board");
                }
            } catch (IOException e) {
                finder.abandon();
                if (before > 0 || pack.isLive() || UnreadGrids.mayHoldAny(pack.head())) {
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
