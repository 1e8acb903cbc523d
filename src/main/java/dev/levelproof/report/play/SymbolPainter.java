package dev.levelproof.report.play;

import dev.levelproof.level.engine.Play;
import dev.levelproof.report.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Draws a cell as the game's character for it. Contents that have none borrow one, which a key below the board explains
 * and which they keep from board to board.
 */
public final class SymbolPainter implements BoardPainter {
    private static final String SPARE = "123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ%&=~";

    /** Stands for all contents that come after the spare characters have run out. */
    private static final String OTHER = "?";

    private final Map<String, String> borrowed = new HashMap<>();

    @Override
    public List<String> paint(Play play) {
        List<String> lines = new ArrayList<>();
        Map<String, String> key = new LinkedHashMap<>();
        for (int row = 0; row < play.height(); row++) {
            StringBuilder line = new StringBuilder();
            for (int col = 0; col < play.width(); col++) {
                Play.Contents contents = play.at(row, col);
                String symbol = contents.symbol();
                if (symbol.isEmpty()) {
                    symbol = borrowed.computeIfAbsent(contents.name(), unused -> spare(play));
                    key.put(symbol, symbol.equals(OTHER) ? "anything else" : contents.name());
                }
                line.append(symbol);
            }
            lines.add(Text.printable(line.toString().stripTrailing()));
        }
        key.forEach((symbol, name) -> lines.add(Text.printable("  " + symbol + " is " + name)));
        return lines;
    }

    private String spare(Play play) {
        return IntStream.range(0, SPARE.length())
                .mapToObj(i -> SPARE.substring(i, i + 1))
                .filter(symbol -> !borrowed.containsValue(symbol) && !play.hasSymbol(symbol))
                .findFirst()
                .orElse(OTHER);
    }
}
