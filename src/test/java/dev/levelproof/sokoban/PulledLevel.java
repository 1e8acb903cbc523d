package dev.levelproof.sokoban;

import dev.levelproof.level.Solution;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A random level with a known solution: the boxes begin on their goals and a random walk pulls them off.
 *
 * @param solution the walk reversed; it is long and wanders through awkward positions
 */
public record PulledLevel(List<String> rows, String solution) {
    /** Most walks get stuck at once, so the busiest of several is kept. */
    private static final int DRAFTS = 12;

    public static PulledLevel random(long seed, int height, int width, int boxes) {
        Random random = new Random(new SplittableRandom(seed).nextLong());
        return Stream.generate(() -> new Room(random, height, width, boxes).pull(20 * height * width))
                .filter(level -> level.boxesOffGoal() > 0)
                .limit(DRAFTS)
                .max(Comparator.comparingLong(
                        level -> level.boxesOffGoal() * new Solution.Moves(level.solution(), null).pushes()))
                .orElseThrow();
    }

    private long boxesOffGoal() {
        return String.join("", rows).chars().filter(symbol -> symbol == '$').count();
    }

    /** The level with one symbol moved to a random floor cell or, if it is a box, sometimes taken away. */
    public List<String> disturbed(long seed) {
        Random random = new Random(new SplittableRandom(seed).nextLong());
        char[] cells = String.join("\n", rows).toCharArray();
        int[] floor =
                IntStream.range(0, cells.length).filter(at -> cells[at] == ' ').toArray();
        int[] movable = IntStream.range(0, cells.length)
                .filter(at -> "$.@".indexOf(cells[at]) >= 0)
                .toArray();
        int from = movable[random.nextInt(movable.length)];
        if (floor.length > 0 && (cells[from] != '$' || random.nextInt(3) > 0)) {
            cells[floor[random.nextInt(floor.length)]] = cells[from];
            cells[from] = ' ';
        } else if (cells[from] == '$') {
            cells[from] = ' ';
        }
        return List.of(new String(cells).split("\n"));
    }

    private static final class Room {
        private final Random random;
        private final int width;
        private final boolean[] floor;
        private final boolean[] goal;
        private final boolean[] box;
        private int player;

        Room(Random random, int height, int width, int boxes) {
            this.random = random;
            this.width = width;
            floor = new boolean[height * width];
            goal = new boolean[floor.length];
            List<Integer> dug = new ArrayList<>();
            int wanted = (height - 2) * (width - 2) * (65 + random.nextInt(25)) / 100;
            for (int at = height / 2 * width + width / 2; dug.size() < wanted; ) {
                if (!floor[at]) {
                    floor[at] = true;
                    dug.add(at);
                }
                int next = at + step(random.nextInt(4));
                boolean inside =
                        next / width > 0 && next / width < height - 1 && next % width > 0 && next % width < width - 1;
                at = inside ? next : at;
            }
            Collections.shuffle(dug, random);
            dug.subList(0, boxes).forEach(at -> goal[at] = true);
            box = goal.clone();
            player = dug.get(boxes);
        }

        private int step(int direction) {
            return new int[] {-width, 1, width, -1}[direction];
        }

        PulledLevel pull(int steps) {
            StringBuilder undone = new StringBuilder();
            for (int i = 0; i < steps; i++) {
                int direction = random.nextInt(4);
                int step = step(direction);
                if (floor[player + step] && !box[player + step]) {
                    boolean pulls = box[player - step] && random.nextInt(3) > 0;
                    box[player] = pulls;
                    box[player - step] &= !pulls;
                    player += step;
                    undone.append((pulls ? "DLUR" : "dlur").charAt(direction));
                }
            }
            List<String> rows = new ArrayList<>();
            for (int first = 0; first < floor.length; first += width) {
                rows.add(IntStream.range(first, first + width)
                        .mapToObj(this::symbol)
                        .collect(Collectors.joining()));
            }
            return new PulledLevel(rows, undone.reverse().toString());
        }

        private String symbol(int at) {
            int content = at == player ? 2 : box[at] ? 1 : 0;
            return floor[at] ? String.valueOf((goal[at] ? ".*+" : " $@").charAt(content)) : "#";
        }
    }
}
