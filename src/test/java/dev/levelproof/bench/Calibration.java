package dev.levelproof.bench;

import dev.levelproof.search.PositionTable;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Cost;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** Sets the ticks that searches were charged against the time that they took. {@link Cost} says how to use it. */
final class Calibration {
    private final Map<String, Long> byCost = new LinkedHashMap<>();
    private long ticks;
    private double seconds;

    void add(Work work, double taken) {
        ticks += work.ticks();
        seconds += taken;
        for (Cost cost : Cost.values()) {
            byCost.merge(cost.name(), work.ticks(cost), Long::sum);
        }
        byCost.merge("TABLE_GROWTH", work.ticks(PositionTable.GROWTH), Long::sum);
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
