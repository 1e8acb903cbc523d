package dev.levelproof.pack.read.value;

import dev.levelproof.pack.io.FileHead;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.io.LineReader;
import dev.levelproof.pack.io.TextInput;
import dev.levelproof.pack.locate.BoardEvidence;
import dev.levelproof.pack.locate.value.MemberStream;
import dev.levelproof.pack.parse.value.JsonValues;
import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.parse.value.ValueStream;
import dev.levelproof.pack.read.PackContext;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One JSON value a line. Each line stands alone: it is answered at once, and its damage costs no other. */
public final class JsonLinesFormat implements ValueFormat {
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
    public ValueStream valuesOf(TextInput input) throws IOException {
        return new JsonValues(input.text(), 0);
    }

    @Override
    public ValueReader open(TextInput input, PackContext pack) throws IOException {
        return ValueReader.ofLines(new LineByLine(new LineReader(input.text()), pack), pack);
    }

    private static final class LineByLine implements ValueReader.Feed {
        private final LineReader lines;
        private final PackContext pack;
        private @Nullable JsonValues values;

        LineByLine(LineReader lines, PackContext pack) {
            this.lines = lines;
            this.pack = pack;
        }

        @Override
        public boolean advance(MemberStream members) throws IOException {
            if (values == null) {
                String line = lines.next();
                if (line == null || line.isBlank()) {
                    return line != null;
                }
                values = new JsonValues(new StringReader(line), line() - 1);
            }
            try {
                values = members.advance(values) ? values : null;
            } catch (IOException e) {
                values = null;
                members.abandon();
                if (members.count() > 0 || pack.isLive() || BoardEvidence.mayHoldBoards(pack.head())) {
                    members.document(new Value.Damaged(e, line()));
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
