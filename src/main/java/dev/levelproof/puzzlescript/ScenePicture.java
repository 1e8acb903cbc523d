package dev.levelproof.puzzlescript;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Solution;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.budget.Meter;
import dev.levelproof.level.engine.Fields;
import dev.levelproof.level.engine.Picture;
import dev.levelproof.level.engine.Play;
import dev.levelproof.level.engine.Sprite;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A level's first board, and the cells that each move of its solutions changes, so that a report needs no interpreter.
 * A <i>stack</i> is the sprites on a cell, and cells are numbered row by row. The frames of a solution end early where
 * they would take too much room or work.
 */
final class ScenePicture implements Picture {
    /** The character of stack 0 in the rows of the first board. */
    private static final char FIRST_STACK = '0';

    private static final int MOST_SOLUTIONS = 4;

    /** For the first board's stacks, and again for each solution: some 250 kB of JSON. */
    private static final int MOST_NUMBERS = 60_000;

    /** About what the default time limit allows for finding the solution and replaying it. */
    private static final Budget WORK_OF_A_SOLUTION = Budget.ofEffort(Budget.effortIn(10));

    /** Each frame is pairs of a cell and its new stack. */
    private record Film(String moves, List<int[]> frames) {}

    private final ScriptedLevel level;
    private final Map<List<Integer>, Integer> stacks = new LinkedHashMap<>();
    private final List<Film> films = new ArrayList<>();
    private final int[] start;
    private int numbers;

    private ScenePicture(ScriptedLevel level) throws Play.Unplayable {
        this.level = level;
        start = cellsOf(begin());
    }

    /** Empty if the level's start does not come to rest, or is too varied to store. */
    static Optional<Picture> of(ScriptedLevel level, Outcome outcome) {
        ScenePicture picture;
        try {
            picture = new ScenePicture(level);
        } catch (Play.Unplayable e) {
            return Optional.empty();
        }
        if (picture.numbers > MOST_NUMBERS) {
            return Optional.empty();
        }
        Stream.concat(
                        Stream.ofNullable(outcome.solution()).map(Solution::text),
                        outcome.findings().stream().map(Finding::solution).filter(Objects::nonNull))
                .distinct()
                .limit(MOST_SOLUTIONS)
                .forEach(moves -> picture.films.add(new Film(moves, picture.framesOf(moves))));
        return Optional.of(picture);
    }

    private Play begin() throws Play.Unplayable {
        return new ScenePlay(level, new Meter(WORK_OF_A_SOLUTION));
    }

    private List<int[]> framesOf(String moves) {
        List<int[]> frames = new ArrayList<>();
        numbers = 0;
        try {
            Play play = begin();
            for (int[] before = start; frames.size() < moves.length() && numbers <= MOST_NUMBERS; ) {
                play.move(moves.charAt(frames.size()));
                int[] after = cellsOf(play);
                int[] frame = changes(before, after);
                frames.add(frame);
                numbers += frame.length + 1;
                before = after;
            }
            return frames;
        } catch (Play.Unplayable e) {
            // The moves have been replayed before, so it is the work that has run out.
            return frames;
        }
    }

    private static int[] changes(int[] before, int[] after) {
        return IntStream.range(0, after.length)
                .filter(cell -> before[cell] != after[cell])
                .flatMap(cell -> IntStream.of(cell, after[cell]))
                .toArray();
    }

    private int[] cellsOf(Play play) {
        int[] cells = new int[play.height() * play.width()];
        for (int cell = 0; cell < cells.length; cell++) {
            List<Integer> layers =
                    play.at(cell / play.width(), cell % play.width()).layers();
            cells[cell] = stacks.computeIfAbsent(layers, added -> {
                numbers += added.size();
                return stacks.size();
            });
        }
        return cells;
    }

    @Override
    public List<Sprite> sprites() {
        return ObjectSprites.of(level.game().cast());
    }

    @Override
    public void write(Fields out) {
        int width = level.scene().width();
        List<String> rows = new ArrayList<>();
        for (int first = 0; first < start.length; first += width) {
            int[] symbols = IntStream.range(first, first + width)
                    .map(cell -> FIRST_STACK + start[cell])
                    .toArray();
            rows.add(new String(symbols, 0, width));
        }
        out.texts("tiles", rows)
                .tuples(
                        "stacks",
                        List.copyOf(stacks.keySet()),
                        layers -> layers.stream().mapToInt(Integer::intValue).toArray())
                .objects(
                        "films",
                        films,
                        film -> out.text("moves", film.moves()).tuples("frames", film.frames(), frame -> frame));
    }
}
