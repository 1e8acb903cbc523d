package dev.levelproof.puzzlescript.language;

import dev.levelproof.puzzlescript.model.ScriptLimits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads OBJECTS. Each has a line of names, a line of colours, and perhaps the rows of a sprite. */
final class ObjectsReader {
    private static final int SPRITE_SIZE = 5;
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}_]+");
    private static final Pattern SPRITE_ROW = Pattern.compile("[.0-9]+");
    private static final Pattern HEX_COLOUR = Pattern.compile("#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})");

    private static final Pattern SPACED_ROW = Pattern.compile("[.0-9](\\s*+[.0-9]){4}");
    private static final String HUES = "black|white|gr[ae]y|red|brown|orange|yellow|green|blue|purple|pink|transparent";

    /** Colours need no space between them. */
    private static final Pattern COLOUR_BREAK =
            Pattern.compile("(?=#)|(?<=" + HUES + ")|(?<=#[0-9a-f]{3}|#[0-9a-f]{6})(?=dark|light|" + HUES + ")");

    /** The default palette, which stands in for the others too. */
    private static final List<String> PALETTE = ScriptLine.words("""
            black #000000 white #ffffff grey #9d9d9d darkgrey #697175 lightgrey #cccccc red #be2633 darkred #732930
            lightred #e06f8b brown #a46422 darkbrown #493c2b lightbrown #eeb62f orange #eb8931 yellow #f7e26b
            green #44891a darkgreen #2f484e lightgreen #a3ce27 blue #1d57f7 lightblue #b2dcef darkblue #1b2632
            purple #342a97 pink #de65e2 transparent transparent
            """);

    /** An object that has no layer yet. The first of its names is its own, and the others are short for it. */
    record Declared(int line, List<String> names, List<String> colours, List<String> sprite) {}

    private ObjectsReader() {}

    static List<Declared> read(List<ScriptLine> section, FaultLog faults) {
        Deque<ScriptLine> lines = section.stream()
                .filter(line -> line.blank() || !line.text().isEmpty())
                .collect(Collectors.toCollection(ArrayDeque::new));
        List<Declared> objects = new ArrayList<>();
        while (!lines.isEmpty()) {
            ScriptLine heading = lines.remove();
            if (heading.blank()) {
                continue;
            }
            if (objects.size() == ScriptLimits.OBJECTS) {
                throw ScriptRefusal.tooLarge(
                        heading.number(), "the game", ScriptLimits.OBJECTS, "objects", "use fewer");
            }
            try {
                objects.add(readObject(heading, lines));
            } catch (ScriptRefusal refusal) {
                faults.add(refusal);
                while (!lines.isEmpty() && !lines.element().blank()) {
                    lines.remove();
                }
            }
        }
        return objects;
    }

    private static Declared readObject(ScriptLine heading, Deque<ScriptLine> lines) {
        String name = heading.words().get(0);
        if (!NAME.matcher(name).matches()) {
            throw ScriptRefusal.invalid(
                    heading.number(),
                    ScriptRefusal.quote(name) + " cannot be an object's name",
                    "use letters, digits and underscores");
        }
        if (lines.isEmpty() || lines.element().blank()) {
            throw ScriptRefusal.invalid(
                    heading.number(),
                    ScriptRefusal.quote(name) + " has no colour",
                    "give one on the line below its name");
        }
        List<String> colours = colours(lines.remove());
        List<String> sprite = new ArrayList<>();
        while (sprite.size() < SPRITE_SIZE && skipToSpriteRow(lines)) {
            sprite.add(spriteRow(lines.remove(), colours.size()));
        }
        return new Declared(heading.number(), heading.words(), colours, List.copyOf(sprite));
    }

    /** Blank lines may come before a row, unless that could also be the name of the next object, such as 2. */
    private static boolean skipToSpriteRow(Deque<ScriptLine> lines) {
        boolean afterBlank = false;
        while (!lines.isEmpty() && lines.element().blank()) {
            lines.remove();
            afterBlank = true;
        }
        String next = lines.isEmpty() ? "" : pixels(lines.element());
        return SPRITE_ROW.matcher(next).matches()
                && (!afterBlank || next.length() == SPRITE_SIZE || next.contains("."));
    }

    /** A whole row may have spaces between its pixels, as when it was pasted from a spreadsheet. */
    private static String pixels(ScriptLine line) {
        return SPACED_ROW.matcher(line.text()).matches() ? String.join("", line.words()) : line.text();
    }

    private static List<String> colours(ScriptLine line) {
        return ScriptLine.words(ScriptLine.lower(line.text())).stream()
                .flatMap(COLOUR_BREAK::splitAsStream)
                .map(word -> colour(word, line.number()))
                .toList();
    }

    private static String colour(String word, int line) {
        if (HEX_COLOUR.matcher(word).matches()) {
            return word;
        }
        int named = word.startsWith("#") ? -1 : PALETTE.indexOf(word.replace("gray", "grey"));
        if (named < 0) {
            throw ScriptRefusal.invalid(
                    line,
                    ScriptRefusal.quote(word) + " is not a colour",
                    "write a name such as red, or a code such as #be2633");
        }
        return PALETTE.get(named + 1);
    }

    private static String spriteRow(ScriptLine line, int colours) {
        String pixels = pixels(line);
        String row = pixels.substring(0, Math.min(SPRITE_SIZE, pixels.length()));
        if (row.chars().anyMatch(pixel -> pixel - '0' >= colours)) {
            throw ScriptRefusal.invalid(
                    line.number(),
                    "this row uses a colour that the object does not have",
                    "add the colour, or use the digits up to " + (colours - 1));
        }
        return row;
    }
}
