package dev.levelproof.pack.parse.value;

import dev.levelproof.level.Source;
import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.parse.value.ValueEvent.Kind;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Reads YAML as a stream of events, so that no object is ever made of it. */
public final class YamlValues extends ValueStream {
    private static final Set<String> NULLS = Set.of("", "~", "null", "Null", "NULL");

    private final Iterator<Event> events;
    private final Metered text;

    /** For each open list or mapping, what comes next. */
    private final Deque<Next> open = new ArrayDeque<>();

    private final YamlAnchors anchors = new YamlAnchors();

    /** The line of an empty document. One that nothing follows is only a closing {@code ---}. */
    private int emptyDocument;

    private int line = 1;

    private enum Next {
        ITEM,
        KEY,
        VALUE
    }

    public YamlValues(Reader yaml) {
        this.text = new Metered(yaml, "a YAML value");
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
        text.restart();
        line = event.getStartMark().map(mark -> mark.getLine() + 1).orElse(line);
        if (event instanceof AliasEvent alias) {
            repeat(anchors.repeat(alias.getAlias().getValue(), line));
        } else {
            anchors.earn();
            if (event instanceof NodeEvent node) {
                node.getAnchor().ifPresent(anchor -> anchors.start(anchor.getValue(), depth()));
            }
            pass(event);
        }
        return true;
    }

    /** What is repeated stands on the line of its alias. */
    private void repeat(List<ValueEvent> named) {
        boolean key = takeTurn() == Next.KEY;
        for (ValueEvent event : named) {
            Kind kind = named.size() > 1
                    ? event.kind()
                    : key ? Kind.KEY : event.kind() == Kind.KEY ? Kind.STRING : event.kind();
            give(kind, new Literal(event.literal().text(), line), Value.NO_OFFSET, Value.NO_OFFSET);
        }
    }

    private void give(Kind kind, Literal literal, long start, long end) {
        ValueEvent event = emit(kind, literal, start, end);
        anchors.record(event, depth());
    }

    private void pass(Event event) throws LimitExceeded {
        long start = offsetOf(event.getStartMark());
        long end = offsetOf(event.getEndMark());
        switch (event.getEventId()) {
            case SequenceStart, MappingStart -> {
                if (depth() >= Limits.NESTING_DEPTH) {
                    throw new LimitExceeded("lists and objects may nest " + Limits.NESTING_DEPTH + " deep at most");
                }
                takeTurn();
                boolean map = event.getEventId() == Event.ID.MappingStart;
                give(map ? Kind.MAP : Kind.LIST, new Literal("", line), start, end);
                open.push(map ? Next.KEY : Next.ITEM);
            }
            case SequenceEnd, MappingEnd -> {
                open.pop();
                give(Kind.CLOSE, new Literal("", line), start, end);
            }
            case Scalar -> pass((ScalarEvent) event, start, end);
            case DocumentStart -> {
                if (emptyDocument > 0) {
                    emit(Kind.WORD, new Literal("", emptyDocument));
                }
                emptyDocument = 0;
            }
            case DocumentEnd -> emit(Kind.END);
            default -> {}
        }
    }

    private void pass(ScalarEvent scalar, long start, long end) {
        String value = scalar.getValue();
        if (takeTurn() == Next.KEY) {
            give(Kind.KEY, new Literal(value, line), start, end);
        } else if (scalar.isPlain()
                && value.isEmpty()
                && depth() == 0
                && scalar.getAnchor().isEmpty()) {
            emptyDocument = line;
        } else if (scalar.isPlain() && NULLS.contains(value)) {
            give(Kind.WORD, new Literal(value, line), start, end);
        } else if (scalar.isLiteral()) {
            give(Kind.STRING, new Literal(value, line + 1, Source.ENCODED, true), start, end);
        } else {
            int column = scalar.getStartMark().map(Mark::getColumn).orElse(0) + (scalar.isPlain() ? 0 : 1);
            give(Kind.STRING, new Literal(value, line, column, false), start, end);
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
}
