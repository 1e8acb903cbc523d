package dev.levelproof.bench;

import dev.levelproof.level.Optimize;
import dev.levelproof.level.Verdict;
import dev.levelproof.sokoban.TinyBoards;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/**
 * Holds the Sokoban engine against a plain search on every board of some sizes, over every symbol and under every
 * ruleset: {@code TinyBoardsCheck [SIZE...]}. A size is {@code 2x4} for all its boards, or {@code 3x4:1000} for
 * so many under each ruleset. Each cell more makes eight times the work. Exits 1 if any claim is false.
 */
public final class TinyBoardsCheck {
    private static final List<String> SIZES = List.of("1x1", "1x2", "1x3", "1x4", "2x2", "1x5", "1x6", "2x3");
    private static final List<Optimize> MODES = List.of(Optimize.PUSHES, Optimize.MOVES);
    private static final int FAULTS_SHOWN = 10;

    private final Map<Verdict, Long> verdicts = new EnumMap<>(Verdict.class);
    private long boards;
    private long faults;

    private TinyBoardsCheck() {}

    public static void main(String[] args) {
        TinyBoardsCheck check = new TinyBoardsCheck();
        for (String size : args.length == 0 ? SIZES : List.of(args)) {
            TinyBoards.rulesets().forEach(win -> check.run(size.split("[x:]", -1), win));
            System.out.printf(
                    "Up to %s: %,d boards, %,d wrong, %s%n", size, check.boards, check.faults, check.verdicts);
        }
        System.exit(check.faults == 0 ? 0 : 1);
    }

    private void run(String[] size, String win) {
        TinyBoards all = new TinyBoards(Integer.parseInt(size[0]), Integer.parseInt(size[1]), win);
        boolean samples = size.length > 2;
        long count = samples ? Long.parseLong(size[2]) : all.count();
        SplittableRandom random = new SplittableRandom(win.hashCode());
        for (long number = 0; number < count; number++) {
            boards++;
            try {
                String cells = samples ? all.random(random) : all.board(number);
                verdicts.merge(all.check(cells, samples && random.nextBoolean(), MODES), 1L, Long::sum);
            } catch (AssertionError fault) {
                if (faults++ < FAULTS_SHOWN) {
                    System.out.println(fault.getMessage());
                }
            }
        }
    }
}
