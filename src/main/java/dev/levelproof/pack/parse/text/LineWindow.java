package dev.levelproof.pack.parse.text;

import dev.levelproof.pack.io.LineReader;
import dev.levelproof.pack.settings.SymbolTable;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The lines of a text pack that come next. A failure to read looks like the end, and is kept for later. */
public final class LineWindow {
    private static final TextLine END = new TextLine(0, "", "", TextLine.Kind.BLANK, 0, 0);

    private final LineReader reader;
    private final LineClassifier classifier;
    private final List<TextLine> lines = new ArrayList<>();
    private boolean ended;
    private @Nullable IOException failure;

    public LineWindow(Reader text, SymbolTable legend) {
        this.reader = new LineReader(text);
        this.classifier = new LineClassifier(legend);
    }

    /** The line that is this far ahead. Lines before the first and after the last are blank. */
    public TextLine get(int ahead) {
        return ahead >= 0 && has(ahead) ? lines.get(ahead) : END;
    }

    public boolean has(int ahead) {
        while (ahead >= lines.size() && !ended) {
            readLine();
        }
        return ahead < lines.size();
    }

    private void readLine() {
        try {
            String text = reader.next();
            ended = text == null;
            if (text != null) {
                lines.add(classifier.classify(reader.number(), text));
            }
        } catch (IOException e) {
            failure = e;
            ended = true;
        }
    }

    /** A copy of lines that have been looked at. */
    public List<TextLine> slice(int from, int to) {
        return new ArrayList<>(lines.subList(from, to));
    }

    public TextLine take() {
        return lines.remove(0);
    }

    public void drop(int count) {
        lines.subList(0, count).clear();
    }

    public @Nullable IOException failure() {
        return failure;
    }

    public int lineReached() {
        return reader.number();
    }
}
