package dev.levelproof.edit;

import dev.levelproof.pack.parse.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes values into JSON and YAML, with the quotes, blanks and line endings of those around them. */
final class ValueSplicer {
    /** The anchor and tag that may lead a YAML node. */
    private static final Pattern PROPERTIES = Pattern.compile("(?:[&!][^\\s,\\]}]*+\\s*+(?:#.*+\\s*+)*+)*+");

    /** The header of a YAML block scalar, up to its first word. */
    private static final Pattern BLOCK_HEADER = Pattern.compile("[|>]([+\\d-]*+).*+\\s*+");

    /** What leads up to a value in braces: the blanks before its key, the key's quote, and the colon. */
    private static final Pattern KEY =
            Pattern.compile("(\\s*+)(?:([\"'])[^\"'\\n]*+\\2|[\\w$-]++)(\\h*+:\\h*+)\\s*+\\z");

    private static final Pattern REST_OF_LINE =
            Pattern.compile("\\h*+(,?)\\h*+(?:(?://|#).*+|/\\*.*\\*/\\h*+)?(?=\\R)");
    private static final Pattern BETWEEN_ITEMS = Pattern.compile("[\\s,-]++");
    private static final Pattern PLAIN = Pattern.compile("[\\p{L}←↑→↓][\\p{L}\\d ←↑→↓]*+|\\d++\\p{L}[\\p{L}\\d ]*+");
    private static final Pattern PLAIN_KEY = Pattern.compile("[A-Za-z_]\\w*+");

    private final ValueFile file;
    private final PackText text;
    private final String chars;

    ValueSplicer(ValueFile file) {
        this.file = file;
        this.text = file.text();
        this.chars = file.chars();
    }

    /** An empty value takes the quotes of the model. */
    List<FieldFile.Patch> replace(Map<Value, FieldText> values, @Nullable Value model) throws NotEditable {
        List<FieldFile.Patch> patches = new ArrayList<>();
        for (Map.Entry<Value, FieldText> value : values.entrySet()) {
            Value old = value.getKey();
            requireUnshared(old);
            Splice splice = old.isList() && !old.items().isEmpty()
                    ? items(old, value.getValue().items())
                    : old.isList() || old.isNull()
                            ? whole(old, written(value.getValue(), model))
                            : scalar(old, value.getValue().text());
            patches.add(new FieldFile.Patch(file, old, List.of(splice)));
        }
        return patches;
    }

    /** Puts text that is JSON already in place of a value. */
    FieldFile.Patch replaceWithJson(Value old, String json) {
        return new FieldFile.Patch(file, old, List.of(whole(old, json)));
    }

    private void requireUnshared(Value value) throws NotEditable {
        if (!file.isUnshared(value)) {
            throw new NotEditable("the value on line " + value.line() + " is shared"
                    + (file.isYaml() ? " through an anchor and its alias" : "")
                    + "; give the level its own, or mend it by hand");
        }
    }

    /** Where a value starts, after its anchor and tag. */
    private int bodyOf(Value value) {
        Matcher properties = PROPERTIES.matcher(chars).region(file.start(value), file.end(value));
        return file.isYaml() && properties.lookingAt() ? properties.end() : file.start(value);
    }

    private Splice whole(Value old, String written) {
        int start = bodyOf(old);
        return new Splice(start, file.end(old), (start == file.end(old) ? " " : "") + written);
    }

    private Splice scalar(Value old, String value) {
        int start = bodyOf(old);
        int end = file.end(old);
        String quote = quoteOf(old);
        if (!quote.isEmpty()) {
            return new Splice(start, end, quoted(value, quote));
        }
        Matcher block = BLOCK_HEADER.matcher(chars).region(start, end);
        if (block.lookingAt()) {
            return old.isBlank()
                    ? new Splice(start, block.end(1), quoted(value, "\""))
                    : new Splice(block.end(), beforeBlanks(end), value.strip());
        }
        // Marks that stood here without quotes may go on doing so.
        boolean plain = value.chars()
                .allMatch(c ->
                        Character.isLetterOrDigit(c) || c == ' ' || old.text().indexOf(c) >= 0);
        return new Splice(start, end, plain || PLAIN.matcher(value).matches() ? value : quoted(value, "\""));
    }

    private Splice items(Value list, List<String> values) throws NotEditable {
        List<Value> old = list.items();
        for (int i = 0; i < old.size(); i++) {
            requireUnshared(old.get(i));
            if (i > 0 && !BETWEEN_ITEMS.matcher(gapBefore(old, i)).matches()) {
                throw new NotEditable(
                        "the list on line " + list.line() + " has comments, which would be lost; empty it");
            }
        }
        int start = file.start(old.get(0));
        int line = text.lineAt(start);
        String lead = chars.substring(Math.max(text.start(line), bodyOf(list)), start);
        String gap = old.size() > 1
                ? gapBefore(old, 1)
                : lead.startsWith("[")
                        ? ", "
                        : (chars.charAt(bodyOf(list)) == '[' ? "," : "")
                                + text.endingAt(line)
                                + chars.substring(text.start(line), start);
        String written = values.stream().map(value -> string(value, old.get(0))).collect(Collectors.joining(gap));
        return new Splice(start, file.end(old.get(old.size() - 1)), written);
    }

    private String gapBefore(List<Value> items, int index) {
        return chars.substring(file.end(items.get(index - 1)), file.start(items.get(index)));
    }

    /** A value as a new field has it, in the quotes of the first string of a model. */
    String written(FieldText value, @Nullable Value model) {
        return value.isList()
                ? value.items().stream().map(item -> string(item, model)).collect(Collectors.joining(", ", "[", "]"))
                : string(value.text(), model);
    }

    private String string(String value, @Nullable Value model) {
        if (model != null && !model.items().isEmpty()) {
            return string(value, model.items().get(0));
        }
        String quote = model == null || model.start() == Value.NO_OFFSET ? "" : quoteOf(model);
        return quote.isEmpty() && file.isYaml() && PLAIN.matcher(value).matches()
                ? value
                : quoted(value, quote.isEmpty() ? "\"" : quote);
    }

    private String quoteOf(Value value) {
        int start = bodyOf(value);
        return value.isString() && (chars.startsWith("\"", start) || chars.startsWith("'", start))
                ? chars.substring(start, start + 1)
                : "";
    }

    /** A character beyond ASCII is escaped unless the file has it as it is. */
    String quoted(String value, String quote) {
        if (file.isYaml() && quote.equals("'") && !value.contains("\n")) {
            return "'" + value.replace("'", "''") + "'";
        }
        String mark = file.isYaml() ? "\"" : quote;
        StringBuilder out = new StringBuilder(mark);
        value.chars().forEach(c -> {
            if (c == '\\' || c == mark.charAt(0)) {
                out.append('\\').append((char) c);
            } else if (c == '\n') {
                out.append("\\n");
            } else if (c < ' ' || (c > '~' && !text.hasLike(c))) {
                out.append(String.format(Locale.ROOT, "\\u%04x", c));
            } else {
                out.append((char) c);
            }
        });
        return out.append(mark).toString();
    }

    /** Adds a field, whose value is written already, at the end of a map that has some. */
    FieldFile.Patch addField(Value map, String key, String written) throws NotEditable {
        requireUnshared(map);
        if (chars.charAt(bodyOf(map)) != '{') {
            return new FieldFile.Patch(file, null, List.of(inBlock(map, key(key, "") + ": " + written)));
        }
        List<Value> own = map.items().stream()
                .filter(item -> item.start() != Value.NO_OFFSET)
                .toList();
        if (own.isEmpty()) {
            throw new NotEditable("all its fields come from aliases; add '" + key + "' by hand");
        }
        Value last = own.get(own.size() - 1);
        int from = own.size() > 1 ? file.end(own.get(own.size() - 2)) : file.start(map);
        Matcher style = KEY.matcher(chars).region(from, file.start(last));
        if (!style.find()) {
            return after(last, " ", key(key, "\"") + ": " + written);
        }
        String colon = style.group(3).endsWith(":") && style.end(3) < style.end() ? ": " : style.group(3);
        String lead = own.size() == 1 && style.group(1).isEmpty() && colon.endsWith(" ") ? " " : style.group(1);
        return after(last, lead, key(key, Objects.requireNonNullElse(style.group(2), "")) + colon + written);
    }

    /** Adds a map of strings to a list in JSON, laid out as the list's last item is. */
    FieldFile.Patch addItem(Value list, Map<String, String> fields) {
        Value last = list.items().get(list.items().size() - 1);
        int start = file.start(last);
        Matcher style = KEY.matcher(chars).region(start, file.start(last.items().get(0)));
        boolean found = style.find();
        String inner = found ? style.group(1) : "";
        String colon = found ? style.group(3) : ": ";
        String comma = "," + (inner.isEmpty() && colon.endsWith(" ") ? " " : inner);
        int close = file.end(last) - 1;
        String item = fields.entrySet().stream()
                .map(field -> quoted(field.getKey(), "\"") + colon + quoted(field.getValue(), "\""))
                .collect(Collectors.joining(comma, "{" + inner, chars.substring(beforeBlanks(close), close + 1)));
        return after(last, chars.substring(beforeBlanks(start), start), item);
    }

    private String key(String name, String quote) {
        return quote.isEmpty() && PLAIN_KEY.matcher(name).matches()
                ? name
                : quoted(name, quote.isEmpty() ? "\"" : quote);
    }

    /** A comment at the end of a line stays with the value that it follows. */
    private FieldFile.Patch after(Value last, String blanks, String member) {
        int end = file.end(last);
        int lastBreak = Math.max(blanks.lastIndexOf('\n'), blanks.lastIndexOf('\r'));
        String lead = lastBreak < 0 ? blanks : text.endingAt(text.lineAt(end)) + blanks.substring(lastBreak + 1);
        Matcher rest = REST_OF_LINE.matcher(chars).region(end, chars.length());
        List<Splice> splices;
        if (lastBreak < 0 || !rest.lookingAt()) {
            splices = List.of(new Splice(end, end, "," + lead + member));
        } else if (rest.group(1).isEmpty()) {
            splices = List.of(new Splice(end, end, ","), new Splice(rest.end(), rest.end(), lead + member));
        } else {
            splices = List.of(new Splice(rest.end(), rest.end(), lead + member + ","));
        }
        return new FieldFile.Patch(file, null, splices);
    }

    /** A line below the last one of a block map, above the comments and blank lines that lead to what follows. */
    private Splice inBlock(Value map, String field) {
        int first = bodyOf(map);
        int top = text.lineAt(first);
        String lead = text.endingAt(top)
                + " "
                        .repeat(chars.substring(text.start(top), first)
                                .replace("\uFEFF", "")
                                .length());
        Value last = lastScalar(map);
        int content = last == null ? first : file.end(last);
        Matcher block = BLOCK_HEADER.matcher(chars).region(last == null ? first : bodyOf(last), content);
        if (block.lookingAt()) {
            if (content == chars.length() && !text.line(text.lines()).isEmpty()) {
                // A line ending would become part of the string.
                return new Splice(first, first, field + lead);
            }
            content = block.group(1).contains("+") ? content : beforeBlanks(content);
        }
        int end = file.end(map);
        int line = text.lineAt(end);
        if (chars.substring(text.start(line), end).isBlank()) {
            line--;
        }
        while (text.start(line) >= content
                && (text.isBlank(line) || text.line(line).strip().startsWith("#"))) {
            line--;
        }
        return new Splice(text.end(line), text.end(line), lead + field);
    }

    private static @Nullable Value lastScalar(Value value) {
        for (int i = value.items().size() - 1; i >= 0; i--) {
            Value last = lastScalar(value.items().get(i));
            if (last != null) {
                return last;
            }
        }
        return value instanceof Value.Scalar && value.start() != Value.NO_OFFSET ? value : null;
    }

    private int beforeBlanks(int end) {
        int at = end;
        while (at > 0 && Character.isWhitespace(chars.charAt(at - 1))) {
            at--;
        }
        return at;
    }
}
