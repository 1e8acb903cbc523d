package dev.levelproof.pack.parse.value;

import dev.levelproof.level.Source;
import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.parse.value.ValueEvent.Kind;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Reads YAML as a stream of events, so that no object is ever made of it and no alias multiplies. */
public final class YamlValues extends ValueStream {
    /** In all the values that aliases may name. */
    private static final int MOST_ANCHORED_CHARS = 1 << 20;

    private final Iterator<Event> events;
    private final Metered text;

    /** For each open list or mapping, what comes next. */
    private final Deque<Next> open = new ArrayDeque<>();

    /** The anchored scalars and lists of scalars, as writers anchor a row that repeats. */
    private final Map<String, List<Event>> anchored = new HashMap<>();

    private @Nullable List<Event> recording;
    private long anchoredChars;
    private int line = 1;

    private enum Next {
        ITEM,
        KEY,
        VALUE
    }

    public YamlValues(Reader yaml) {
        this.text = new Metered(yaml);
        this.events = new Parse(LoadSettings.builder()
                        .setCodePointLimit(Integer.MAX_VALUE)
                        .setBufferSize(1 << 16)
                        .build())
                .parseReader(text)
                .iterator();
    }

    @Override
    boolean step() throws IOException {
        Event event;
        try {
            if (!events.hasNext()) {
                return false;
            }
            event = events.next();
        } catch (MarkedYamlEngineException e) {
            line = e.getProblemMark().map(mark -> mark.getLine() + 1).orElse(line);
            throw new SyntaxException("YAML", line, String.valueOf(e.getProblem()));
        } catch (YamlEngineException | IllegalArgumentException e) {
            throw e.getCause() instanceof IOException beneath
                    ? beneath
                    : new SyntaxException("YAML", line, String.valueOf(e.getMessage()));
        }
        text.chars = 0;
        line = event.getStartMark().map(mark -> mark.getLine() + 1).orElse(line);
        remember(event);
        List<Event> named = event instanceof AliasEvent alias
                ? anchored.get(alias.getAlias().getValue())
                : null;
        for (Event each : named == null || named.isEmpty() ? List.of(event) : named) {
            pass(each);
        }
        return true;
    }

    private void remember(Event event) {
        boolean scalar = event instanceof ScalarEvent;
        if (recording != null) {
            anchoredChars +=
                    event instanceof ScalarEvent value ? value.getValue().length() + 1 : 1;
            recording.add(event);
            if (anchoredChars > MOST_ANCHORED_CHARS || (!scalar && event.getEventId() != Event.ID.SequenceEnd)) {
                recording.clear();
                recording = null;
            }
            recording = scalar ? recording : null;
        }
        boolean mayRepeat = scalar || event.getEventId() == Event.ID.SequenceStart;
        if (mayRepeat
                && anchoredChars <= MOST_ANCHORED_CHARS
                && event instanceof NodeEvent node
                && node.getAnchor().isPresent()) {
            List<Event> own = new ArrayList<>(List.of(event));
            anchoredChars +=
                    event instanceof ScalarEvent value ? value.getValue().length() + 1 : 1;
            anchored.put(node.getAnchor().get().getValue(), own);
            recording = scalar ? recording : own;
        }
    }

    private void pass(Event event) {
        long start = offsetOf(event.getStartMark());
        long end = offsetOf(event.getEndMark());
        switch (event.getEventId()) {
            case SequenceStart, MappingStart -> {
                takeTurn();
                boolean map = event.getEventId() == Event.ID.MappingStart;
                emit(map ? Kind.MAP : Kind.LIST, new Literal("", line), start, end);
                open.push(map ? Next.KEY : Next.ITEM);
            }
            case SequenceEnd, MappingEnd -> {
                open.pop();
                emit(Kind.CLOSE, new Literal("", line), start, end);
            }
            case Scalar -> {
                ScalarEvent scalar = (ScalarEvent) event;
                if (takeTurn() == Next.KEY) {
                    emit(Kind.KEY, new Literal(scalar.getValue(), line), start, end);
                } else {
                    int column = scalar.getStartMark().map(Mark::getColumn).orElse(0) + (scalar.isPlain() ? 0 : 1);
                    emit(
                            Kind.STRING,
                            scalar.isLiteral()
                                    ? new Literal(scalar.getValue(), line + 1, Source.ENCODED, true)
                                    : new Literal(scalar.getValue(), line, column, false),
                            start,
                            end);
                }
            }
            case Alias -> {
                // One that was not kept is an unknown token, so that a row does not vanish.
                if (takeTurn() != Next.KEY) {
                    emit(
                            Kind.STRING,
                            new Literal("*" + ((AliasEvent) event).getAlias().getValue(), line),
                            start,
                            end);
                }
            }
            case DocumentEnd -> emit(Kind.END);
            default -> {}
        }
    }

    private static long offsetOf(Optional<Mark> mark) {
        return mark.isPresent() ? mark.get().getIndex() : Value.NO_OFFSET;
    }

    /** Tells what the node that starts here is, and moves on to the next. */
    private Next takeTurn() {
        Next turn = open.isEmpty() ? Next.ITEM : open.pop();
        open.push(turn == Next.KEY ? Next.VALUE : turn == Next.VALUE ? Next.KEY : Next.ITEM);
        return turn;
    }

    @Override
    public int line() {
        return line;
    }

    /** Stops the parser before it gathers one value without end. */
    private static final class Metered extends Reader {
        private final Reader in;
        private long chars;

        Metered(Reader in) {
            this.in = in;
        }

        @Override
        public int read(char[] into, int offset, int length) throws IOException {
            int count = in.read(into, offset, length);
            chars += count;
            if (chars > Limits.CHARS_BETWEEN_BOARDS) {
                throw new LimitExceeded("a YAML value may have " + Limits.CHARS_BETWEEN_BOARDS + " characters at most");
            }
            return count;
        }

        @Override
        public void close() throws IOException {
            in.close();
        }
    }
}
