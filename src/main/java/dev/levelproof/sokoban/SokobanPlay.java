package dev.levelproof.sokoban;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.engine.Play;
import dev.levelproof.level.engine.Sprite;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Drawing;
import dev.levelproof.sokoban.board.solution.PlayedBoard;
import dev.levelproof.sokoban.rules.Checks;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A Sokoban level in play, under any ruleset. A cell's name is its symbol. */
final class SokobanPlay implements Play {
    /** In the order in which they are drawn, each with the symbols that show it, two colours and its pixels. */
    private enum Look {
        FLOOR("", 0xff2b3145, 0, "0000 0000 0000 0000"),
        WALL("#", 0xff8787af, 0xff5f5f87, "0001 0001 0100 0100"),
        GOAL(".+", 0xff2bb27c, 0, ".... .00. .00. ...."),
        PIT("^", 0xff000000, 0, ".00. 0000 0000 .00."),
        EXIT("E", 0xff2bb27c, 0xffe8ebf2, ".00. 0110 0110 0110"),
        BOX("$", 0xffb06f14, 0xfff0b04a, "0000 0110 0110 0000"),
        BOX_ON_GOAL("*", 0xff14946a, 0xff6fe0b0, "0000 0110 0110 0000"),
        PLAYER("@+", 0xff5f87ff, 0xffffd9b0, ".11. 0000 .00. 0..0");

        private final String symbols;
        private final int first;
        private final int second;
        private final String rows;

        Look(String symbols, int first, int second, String rows) {
            this.symbols = symbols;
            this.first = first;
            this.second = second;
            this.rows = rows;
        }

        Sprite sprite() {
            return new Sprite(name(), List.of(first, second), List.of(rows.split(" ", -1)));
        }
    }

    private final Drawing drawing;
    private final Board area;
    private final PlayedBoard board;

    SokobanPlay(Level level) throws Unplayable {
        drawing = Drawing.of(level);
        List<Finding> faults = Checks.validity(drawing);
        if (!faults.isEmpty()) {
            throw new Unplayable(faults.get(0).message());
        }
        area = Board.of(drawing);
        board = new PlayedBoard(level.rows(), drawing.ruleset());
    }

    @Override
    public String letters() {
        return "udlr";
    }

    @Override
    public int height() {
        return drawing.height();
    }

    @Override
    public int width() {
        return drawing.width();
    }

    @Override
    public List<Sprite> sprites() {
        return Stream.of(Look.values()).map(Look::sprite).toList();
    }

    @Override
    public Contents at(int row, int col) {
        String symbol = String.valueOf(board.symbolAt(row, col));
        boolean exit = drawing.at(row, col) == 'E';
        List<Integer> layers = new ArrayList<>();
        Look[] looks = Look.values();
        for (int i = 0; i < looks.length; i++) {
            if (looks[i].symbols.contains(symbol)
                    || (looks[i] == Look.EXIT && exit)
                    || (looks[i] == Look.FLOOR && area.contains(new Cell(row, col)))) {
                layers.add(i);
            }
        }
        return new Contents(symbol, symbol, layers);
    }

    @Override
    public boolean hasSymbol(String character) {
        return (Drawing.SYMBOLS + Drawing.PITS + Drawing.EXITS).contains(character);
    }

    @Override
    public boolean isWon() {
        return board.isWon();
    }

    @Override
    public Optional<String> move(char letter) {
        return Optional.ofNullable(board.play(letter, new StringBuilder()));
    }
}
