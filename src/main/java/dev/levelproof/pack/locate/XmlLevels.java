package dev.levelproof.pack.locate;

import dev.levelproof.pack.io.FileHead;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The elements that hold the levels of a game's own XML, found by the structure around the first board. From there on
 * each element of that name is a level, whatever it holds.
 *
 * @param level the name of a level's element
 * @param row the name of a row's element; empty if boards are bare text
 */
public record XmlLevels(String level, String row) {
    private static final Pattern MARKUP = Pattern.compile("(?s)<!--.*?(?:-->|\\z)|<!\\[CDATA\\[(.*?)(?:]]>|\\z)"
            + "|<(/?)(?:[\\w.-]++:)?([\\p{L}\\w.-]++)(?:[^<>\"']++|\"[^\"<]*+\"|'[^'<]*+')*+>|<[?!][^<>]*+>");
    private static final Pattern WALL = Pattern.compile("([^\\s,;_-])[,; ]{0,2}\\1[,; ]{0,2}\\1");
    private static final Set<String> OF_WEB_PAGES =
            Set.of("html", "body", "pre", "textarea", "script", "div", "p", "table", "svg");
    private static final Set<String> USUAL = Set.of("level", "stage", "puzzle");
    private static final Pattern FIGURE = Pattern.compile("\\d[.:/-]\\d|^(?:#|0x)\\p{XDigit}++$");
    private static final int FEWEST_ROWS = 3;
    private static final int MOST_SYMBOLS = 10;

    private static final class Element {
        final String name;
        final @Nullable Element parent;
        final StringBuilder text = new StringBuilder();
        final Map<String, List<Element>> children = new LinkedHashMap<>();

        Element(String name, @Nullable Element parent) {
            this.name = name;
            this.parent = parent;
        }
    }

    /** Null if the start of the file shows no board, or is a web page. */
    public static @Nullable XmlLevels in(FileHead head) {
        List<Element> elements = elementsOf(head.text());
        if (elements.stream().anyMatch(XmlLevels::showsWebPage)) {
            return null;
        }
        for (Element element : elements) {
            List<String> lines = List.of(element.text.toString().strip().split("[\r\n|]+", -1));
            if (isBoard(lines) || isOpenBoard(lines) || isOpenInOwnSymbols(lines)) {
                return isInMarkup(element) ? null : new XmlLevels(levelAround(element, elements), "");
            }
            for (List<Element> rows : element.children.values()) {
                List<String> texts =
                        rows.stream().map(row -> row.text.toString().strip()).toList();
                if (isBoard(texts) || isOpenBoard(texts) || isOpenInOwnSymbols(texts)) {
                    return isInMarkup(rows.get(0))
                            ? null
                            : new XmlLevels(levelAround(element, elements), rows.get(0).name);
                }
            }
        }
        return null;
    }

    /** A game's own XML may have a paragraph or a script beside its boards. */
    private static boolean showsWebPage(Element element) {
        return OF_WEB_PAGES.contains(element.name)
                && (element.parent == null || Set.of("html", "pre", "textarea").contains(element.name));
    }

    private static boolean isInMarkup(Element board) {
        for (Element element = board; element != null; element = element.parent) {
            if (OF_WEB_PAGES.contains(element.name)) {
                return true;
            }
        }
        return false;
    }

    /** The head may end anywhere, so this asks less than a parser does. */
    private static List<Element> elementsOf(String xml) {
        List<Element> elements = new ArrayList<>();
        Element open = new Element("", null);
        int end = 0;
        for (Matcher markup = MARKUP.matcher(xml); markup.find(); end = markup.end()) {
            open.text.append(xml, end, markup.start()).append(Objects.requireNonNullElse(markup.group(1), ""));
            if (markup.group(3) != null && markup.group(2).isEmpty()) {
                Element child = new Element(markup.group(3).toLowerCase(Locale.ROOT), elements.isEmpty() ? null : open);
                open.children
                        .computeIfAbsent(child.name, name -> new ArrayList<>())
                        .add(child);
                elements.add(child);
                open = markup.group().endsWith("/>") ? open : child;
            } else if (markup.group(3) != null && open.parent != null) {
                open = open.parent;
            }
        }
        return elements;
    }

    /** A wall at the top and the bottom, some of it in every row, and something else between. */
    private static boolean isBoard(List<String> rows) {
        Matcher top = WALL.matcher(rows.get(0));
        if (rows.size() < FEWEST_ROWS || !top.find()) {
            return false;
        }
        String wall = top.group(1);
        return isEdge(rows.get(0))
                && isEdge(rows.get(rows.size() - 1))
                && rows.stream()
                        .allMatch(row -> row.contains(wall) && row.lines().count() == 1)
                && !rows.stream().allMatch(XmlLevels::isEdge);
    }

    /** Without walls, a board in the usual symbols is a rectangle with a player. */
    private static boolean isOpenBoard(List<String> lines) {
        int width = lines.get(0).strip().length();
        return lines.size() > 1
                && lines.stream()
                        .map(String::strip)
                        .allMatch(row -> row.length() == width && row.matches("[-_ #@+$*.BG^E~]{3,}+"))
                && lines.stream().anyMatch(row -> row.matches(".*[@+B].*"));
    }

    /**
     * In other symbols it is a rectangle with much of one for floor, exactly one of another for the player, and a few
     * more. Dates, times and measurements are not.
     */
    private static boolean isOpenInOwnSymbols(List<String> lines) {
        List<String> rows =
                lines.stream().map(line -> line.replaceAll("[\\s,]", "")).toList();
        int width = rows.get(0).length();
        if (rows.size() < 2
                || width < 4
                || !rows.stream().allMatch(row -> row.length() == width)
                || rows.stream().allMatch(row -> FIGURE.matcher(row).find())) {
            return false;
        }
        Collection<Long> counts = String.join("", rows)
                .chars()
                .boxed()
                .collect(Collectors.groupingBy(symbol -> symbol, Collectors.counting()))
                .values();
        return counts.size() >= 4
                && counts.size() <= MOST_SYMBOLS
                && counts.contains(1L)
                && Collections.max(counts) * 2 >= (long) width * rows.size();
    }

    /** An edge has a wall, and at most one other symbol for the floor outside. */
    private static boolean isEdge(String row) {
        return row.chars().filter(c -> " \t,;_-".indexOf(c) < 0).distinct().count() <= 2;
    }

    /** The element with the board is the level if it has siblings of its name. Otherwise it is a field of the level. */
    private static String levelAround(Element board, List<Element> all) {
        boolean repeats = all.stream()
                .anyMatch(parent ->
                        parent.children.getOrDefault(board.name, List.of()).size() > 1);
        if (repeats || board.parent == null || USUAL.contains(board.name)) {
            return board.name;
        }
        boolean hasFields = board.children.values().stream().anyMatch(named -> named.size() < FEWEST_ROWS);
        return hasFields ? board.name : board.parent.name;
    }
}
