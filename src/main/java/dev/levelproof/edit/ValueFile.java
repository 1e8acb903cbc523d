package dev.levelproof.edit;

import dev.levelproof.pack.PackFile;
import dev.levelproof.pack.io.LineReader;
import dev.levelproof.pack.parse.value.JsonValues;
import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.parse.value.ValueEvent;
import dev.levelproof.pack.parse.value.ValueStream;
import dev.levelproof.pack.parse.value.YamlValues;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A file of JSON, JSON Lines or YAML: where its values stand, and whether patches have changed any others. */
final class ValueFile implements FieldFile {
    private static final Pattern ANCHOR = Pattern.compile("(?:!\\S*+\\s++)?&([^\\s,\\[\\]{}]++)");
    private static final Pattern ALIAS = Pattern.compile("\\*([^\\s,\\[\\]{}*]++)");

    private final PackText text;
    private final PackFile.Kind kind;
    private final String chars;

    /** The parsers do not see a byte-order mark. */
    private final int mark;

    /** For YAML, which counts code points, the offsets of those that take two chars. */
    private final int[] astral;

    /** The characters of the YAML nodes that an alias repeats. */
    private final BitSet repeated = new BitSet();

    /** Tells one value of the file from all others. */
    private record Place(int line, long start) {}

    ValueFile(PackText text, PackFile.Kind kind) throws IOException {
        this.text = text;
        this.kind = kind;
        this.chars = text.between(0, text.end(text.lines()));
        this.mark = chars.startsWith("\uFEFF") ? 1 : 0;
        IntStream.Builder wide = IntStream.builder();
        for (int at = mark, point = 0; isYaml() && at < chars.length(); point++) {
            int width = Character.charCount(chars.codePointAt(at));
            if (width > 1) {
                wide.add(point);
            }
            at += width;
        }
        this.astral = wide.build().toArray();
        if (isYaml()) {
            findRepeated();
        }
    }

    private void findRepeated() throws IOException {
        Set<String> aliases =
                ALIAS.matcher(chars).results().map(alias -> alias.group(1)).collect(Collectors.toSet());
        ValueStream values = valuesOf(chars);
        Deque<ValueEvent> open = new ArrayDeque<>();
        for (ValueEvent event = values.next(); event != null; event = values.next()) {
            if (event.opens()) {
                open.push(event);
                continue;
            }
            ValueEvent first = event.kind() == ValueEvent.Kind.CLOSE ? open.pop() : event;
            if (first.start() != Value.NO_OFFSET) {
                int start = at(0, first.start());
                Matcher anchor = ANCHOR.matcher(chars).region(start, chars.length());
                if (anchor.lookingAt() && aliases.contains(anchor.group(1))) {
                    repeated.set(start, at(0, event.end()));
                }
            }
        }
    }

    boolean isYaml() {
        return kind == PackFile.Kind.YAML;
    }

    PackText text() {
        return text;
    }

    String chars() {
        return chars;
    }

    /** The first value of the file, without what stands behind some keys. */
    Value root(Set<String> skipped) throws IOException {
        ValueStream values = valuesOf(chars);
        return values.tree(values.next(), skipped);
    }

    /** Whether the value stands in the file once, and for one use. */
    boolean isUnshared(Value value) {
        return value.start() != Value.NO_OFFSET && value.end() != Value.NO_OFFSET && !repeated.get(start(value));
    }

    int start(Value value) {
        return at(value.line(), value.start());
    }

    int end(Value value) {
        return at(value.line(), value.end());
    }

    private int at(int line, long offset) {
        if (kind != PackFile.Kind.JSON_LINES) {
            int place = Arrays.binarySearch(astral, (int) offset);
            return mark + (int) offset + (place < 0 ? -place - 1 : place);
        }
        StringBuilder seen = new StringBuilder();
        int at = text.start(line);
        while (seen.length() < offset) {
            LineReader.appendVisible(seen, chars.charAt(at++));
        }
        return offset == 0 && at == 0 ? mark : at;
    }

    private ValueStream valuesOf(String content) {
        Reader reader = new StringReader(content.startsWith("\uFEFF") ? content.substring(1) : content);
        return isYaml() ? new YamlValues(reader) : new JsonValues(reader, 0);
    }

    @Override
    public byte[] with(List<Patch> patches) throws NotEditable {
        byte[] edited = text.with(
                patches.stream().flatMap(patch -> patch.splices().stream()).toList());
        Set<Place> replaced = new HashSet<>();
        int added = 0;
        for (Patch patch : patches) {
            Value old = patch.replaced();
            if (old == null) {
                added++;
            } else {
                replaced.add(new Place(old.line(), old.start()));
            }
        }
        try {
            String now = new String(edited, text.charset());
            int found = kind == PackFile.Kind.JSON_LINES
                    ? additionsByLine(now, replaced)
                    : additions(valuesOf(chars), valuesOf(now), replaced);
            if (found != added) {
                throw FieldFile.disturbed();
            }
        } catch (IOException unparsed) {
            throw FieldFile.disturbed();
        }
        return edited;
    }

    private int additionsByLine(String now, Set<Place> replaced) throws IOException, NotEditable {
        LineReader before = new LineReader(new StringReader(chars));
        LineReader after = new LineReader(new StringReader(now));
        int added = 0;
        for (String old = before.next(); old != null; old = before.next()) {
            String line = Objects.requireNonNullElse(after.next(), "");
            if (!old.equals(line)) {
                added += additions(
                        new JsonValues(new StringReader(old), before.number() - 1),
                        new JsonValues(new StringReader(line), 0),
                        replaced);
            }
        }
        return added;
    }

    /** How many fields and items the new text has gained. It may differ otherwise only in the replaced values. */
    private static int additions(ValueStream before, ValueStream after, Set<Place> replaced)
            throws IOException, NotEditable {
        int added = 0;
        for (ValueEvent old = before.peek(); old != null; old = before.peek()) {
            ValueEvent now = after.peek();
            if (now == null) {
                throw FieldFile.disturbed();
            }
            boolean isKey = now.kind() == ValueEvent.Kind.KEY;
            if (isReplaceable(old) && replaced.contains(new Place(old.literal().line(), old.start()))) {
                before.skipValue();
                after.skipValue();
            } else if (old.kind() == now.kind()
                    && old.literal().text().equals(now.literal().text())) {
                before.next();
                after.next();
            } else if (isKey || (old.kind() == ValueEvent.Kind.CLOSE && now.opens())) {
                if (isKey) {
                    after.next();
                }
                after.skipValue();
                added++;
            } else {
                throw FieldFile.disturbed();
            }
        }
        if (after.peek() != null) {
            throw FieldFile.disturbed();
        }
        return added;
    }

    private static boolean isReplaceable(ValueEvent event) {
        return switch (event.kind()) {
            case STRING, WORD, LIST -> true;
            default -> false;
        };
    }
}
