package dev.levelproof.pack.read.value;

import dev.levelproof.level.Level;
import dev.levelproof.pack.io.FileHead;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.io.LineReader;
import dev.levelproof.pack.io.TextInput;
import dev.levelproof.pack.locate.BoardEvidence;
import dev.levelproof.pack.locate.value.BoardFinder;
import dev.levelproof.pack.parse.value.JsonValues;
import dev.levelproof.pack.parse.value.ValueEvent;
import dev.levelproof.pack.read.BrokenFile;
import dev.levelproof.pack.read.InputFormat;
import dev.levelproof.pack.read.LevelReader;
import dev.levelproof.pack.read.PackContext;
import java.io.IOException;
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
    public LevelReader open(TextInput input, PackContext pack) throws IOException {
        return new LineByLine(new LineReader(input.text()), pack);
    }

    private static final class LineByLine implements LevelReader {
        private final LineReader lines;
        private final PackContext pack;
        private final BoardFinder finder;
        private @Nullable JsonValues values;
        private int levelsAbove;
        private boolean ended;

        LineByLine(LineReader lines, PackContext pack) {
            this.lines = lines;
            this.pack = pack;
            this.finder = ValueReader.finderOf(pack, /* isData= */ true);
        }

        @Override
        public @Nullable Level next() throws IOException {
            Level level = finder.poll();
            while (level == null && !ended) {
                if (values == null) {
                    startLine();
                } else {
                    advance(values);
                }
                level = finder.poll();
            }
            return level;
        }

        private void startLine() throws IOException {
            String line = lines.next();
            levelsAbove = finder.count();
            ended = line == null;
            if (line == null) {
                finder.endFile();
            } else if (!line.isBlank()) {
                values = new JsonValues(new StringReader(line), line() - 1);
            }
        }

        private void advance(JsonValues ofLine) throws IOException {
            // Only lines before the first board may be about something else.
            boolean boardExpected = levelsAbove > 0 || pack.isLive();
            try {
                ValueEvent event = ofLine.next();
                if (event != null) {
                    finder.accept(event);
                } else if (finder.count() == levelsAbove && boardExpected) {
                    throw new IOException("it holds no board");
                } else {
                    values = null;
                }
            } catch (IOException e) {
                values = null;
                finder.abandon();
                if (boardExpected || BoardEvidence.mayHoldBoards(pack.head())) {
                    finder.add(BrokenFile.part(pack, 1, line(), "line " + line() + " was not read: ", e));
                }
            }
        }

        @Override
        public int line() {
            return lines.number();
        }
    }
}
