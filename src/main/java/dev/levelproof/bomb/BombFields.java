package dev.levelproof.bomb;

import dev.levelproof.level.Outcome;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Spot;
import dev.levelproof.level.Unit;
import dev.levelproof.level.engine.Fields;
import java.util.List;
import java.util.Objects;

/** A bomb map's outcome in a line of JSONL. */
final class BombFields {
    private BombFields() {}

    static void write(Outcome outcome, Fields line) {
        Solution.Plan plan = outcome.solution() instanceof Solution.Plan found ? found : null;
        Unit optimal = plan == null ? null : plan.optimal();
        line.nulls("solution", "pushes", "moves").text("optimal", optimal == null ? null : optimal.id());
        Spot spot = outcome.bestSpot();
        if (spot == null) {
            line.nulls("bestSpot");
        } else {
            line.object(
                    "bestSpot",
                    () -> line.number("row", spot.cell().row())
                            .number("col", spot.cell().col())
                            .number("kills", spot.kills()));
        }
        if (plan == null) {
            line.nulls("plan", "walks", "retreats", "lastWalk", "bombs", "lowerBound", "routes");
        } else {
            writePlan(plan, line);
        }
    }

    private static void writePlan(Solution.Plan plan, Fields line) {
        writeRoute(plan.longest(), line);
        line.number("bombs", plan.bombs().size()).number("lowerBound", plan.lowerBound());
        if (plan.routes().size() == 1) {
            line.nulls("routes");
        } else {
            line.objects(
                    "routes",
                    plan.routes(),
                    route -> writeRoute(route, line.cell("start", Objects.requireNonNull(route.start()))));
        }
    }

    private static void writeRoute(Solution.Route route, Fields line) {
        List<Solution.Bomb> bombs = route.bombs();
        line.cells("plan", bombs.stream().map(Solution.Bomb::cell).toList())
                .texts("walks", bombs.stream().map(Solution.Bomb::walk).toList())
                .texts("retreats", bombs.stream().map(Solution.Bomb::retreat).toList())
                .text("lastWalk", route.lastWalk());
    }
}
