package dev.levelproof.bench;

import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.Work;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;

/** Sets the ticks that searches were charged against the time that they took. {@link Cost} says how to use it. */
final class Calibration {
    private final Map<Cost, Long> byCost = new EnumMap<>(Cost.class);
    private long ticks;
    private double seconds;

    void add(Work work, double taken) {
        ticks += work.ticks();
        seconds += taken;
        for (Cost cost : Cost.values()) {
            byCost.merge(cost, work.ticks(cost), Long::sum);
        }
    }

    void print() {
        System.out.printf(Locale.ROOT, "%.2f ns a tick%n", 1e9 * seconds / ticks);
        byCost.forEach((cost, charged) -> {
            if (charged > 0) {
                System.out.printf(Locale.ROOT, "  %-18s %4.1f%%%n", cost, 100.0 * charged / ticks);
            }
        });
    }
}
