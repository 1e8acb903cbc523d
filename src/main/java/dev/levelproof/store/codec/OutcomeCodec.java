package dev.levelproof.store.codec;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Difficulty;
import dev.levelproof.level.Explanation;
import dev.levelproof.level.Finding;
import dev.levelproof.level.LengthBounds;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.SearchProgress;
import dev.levelproof.level.Severity;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Spot;
import dev.levelproof.level.Unit;
import dev.levelproof.level.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** An outcome as bytes. Databases hold them, so fields are only ever added, as {@link BlobWriter} says. */
public final class OutcomeCodec {
    private static final int MOVES = 0;
    private static final int PLAN = 1;
    private static final int INPUTS = 2;

    private OutcomeCodec() {}

    public static BlobWriter write(BlobWriter out, Outcome outcome) {
        return out.record(() -> out.constant(outcome.verdict())
                .list(outcome.findings(), OutcomeCodec::writeFinding)
                .optional(outcome.solution(), OutcomeCodec::writeSolution)
                .optional(
                        outcome.bestSpot(),
                        (to, spot) -> writeCell(to, spot.cell()).number(spot.kills()))
                .optional(outcome.difficulty(), OutcomeCodec::writeDifficulty)
                .optional(outcome.explanation(), OutcomeCodec::writeExplanation)
                .optional(outcome.progress(), OutcomeCodec::writeProgress));
    }

    public static Outcome read(BlobReader in) {
        return in.record(() -> new Outcome(
                        in.constant(Verdict.class),
                        in.list(OutcomeCodec::readFinding),
                        in.optional(OutcomeCodec::readSolution),
                        in.optional(from -> new Spot(readCell(from), from.integer())),
                        in.optional(OutcomeCodec::readDifficulty),
                        in.optional(OutcomeCodec::readExplanation))
                .withProgress(in.addedOptional(OutcomeCodec::readProgress)));
    }

    public static void writeFinding(BlobWriter out, Finding finding) {
        out.record(() -> out.text(finding.rule())
                .constant(finding.severity())
                .text(finding.message())
                .list(finding.cells(), OutcomeCodec::writeCell)
                .number(finding.line())
                .constant(finding.excuse())
                .optional(finding.solution(), BlobWriter::text));
    }

    public static Finding readFinding(BlobReader in) {
        return in.record(() -> new Finding(
                in.text(),
                in.constant(Severity.class),
                in.text(),
                in.list(OutcomeCodec::readCell),
                in.integer(),
                in.constant(Finding.Excuse.class),
                in.added(BlobReader::flag, false) ? in.text() : null));
    }

    private static void writeSolution(BlobWriter out, Solution solution) {
        solution.match(
                moves -> writeMoves(out.number(MOVES), moves),
                plan -> writePlan(out.number(PLAN), plan),
                inputs ->
                        out.number(INPUTS).record(() -> out.text(inputs.text()).number(inputs.atLeast())));
    }

    private static Solution readSolution(BlobReader in) {
        return switch (in.integer()) {
            case MOVES -> readMoves(in);
            case PLAN -> readPlan(in);
            case INPUTS -> in.record(() -> new Solution.Inputs(in.text(), in.integer()));
            default -> throw new BlobReader.TooNew();
        };
    }

    private static BlobWriter writeMoves(BlobWriter out, Solution.Moves moves) {
        return out.record(() -> out.text(moves.lurd())
                .optional(moves.optimal(), BlobWriter::constant)
                .optional(moves.bounds(), OutcomeCodec::writeBounds));
    }

    private static Solution.Moves readMoves(BlobReader in) {
        return in.record(() -> new Solution.Moves(
                in.text(), in.optional(from -> from.constant(Unit.class)), in.addedOptional(OutcomeCodec::readBounds)));
    }

    static void writeBounds(BlobWriter out, LengthBounds bounds) {
        out.constant(bounds.unit()).number(bounds.atLeast()).number(bounds.atMost());
    }

    static LengthBounds readBounds(BlobReader in) {
        return new LengthBounds(in.constant(Unit.class), in.integer(), in.integer());
    }

    /** The first route is spread over the plan's own fields, as version 1 had only its bombs. */
    private static BlobWriter writePlan(BlobWriter out, Solution.Plan plan) {
        List<Solution.Route> routes = plan.routes();
        Solution.Route first = routes.get(0);
        return out.record(() -> out.list(first.bombs(), OutcomeCodec::writeBomb)
                .number(plan.lowerBound())
                .optional(first.start(), OutcomeCodec::writeCell)
                .text(first.lastWalk())
                .list(routes.subList(1, routes.size()), OutcomeCodec::writeRoute));
    }

    private static Solution.Plan readPlan(BlobReader in) {
        return in.record(() -> {
            List<Solution.Bomb> bombs = in.list(OutcomeCodec::readBomb);
            int lowerBound = in.integer();
            Cell start = in.added(
                            from -> Optional.ofNullable(from.optional(OutcomeCodec::readCell)), Optional.<Cell>empty())
                    .orElse(null);
            List<Solution.Route> routes = new ArrayList<>();
            routes.add(new Solution.Route(start, bombs, in.added(BlobReader::text, "")));
            routes.addAll(in.added(from -> from.list(OutcomeCodec::readRoute), List.of()));
            return new Solution.Plan(lowerBound, routes);
        });
    }

    private static void writeRoute(BlobWriter out, Solution.Route route) {
        out.record(() -> out.optional(route.start(), OutcomeCodec::writeCell)
                .list(route.bombs(), OutcomeCodec::writeBomb)
                .text(route.lastWalk()));
    }

    private static Solution.Route readRoute(BlobReader in) {
        return in.record(() ->
                new Solution.Route(in.optional(OutcomeCodec::readCell), in.list(OutcomeCodec::readBomb), in.text()));
    }

    private static void writeBomb(BlobWriter out, Solution.Bomb bomb) {
        out.record(() -> writeCell(out, bomb.cell()).text(bomb.walk()).text(bomb.retreat()));
    }

    private static Solution.Bomb readBomb(BlobReader in) {
        return in.record(() -> new Solution.Bomb(readCell(in), in.text(), in.added(BlobReader::text, "")));
    }

    private static void writeDifficulty(BlobWriter out, Difficulty difficulty) {
        out.record(() -> out.decimal(difficulty.score())
                .list(
                        difficulty.factors(),
                        (to, factor) ->
                                to.text(factor.name()).decimal(factor.value()).decimal(factor.points())));
    }

    private static Difficulty readDifficulty(BlobReader in) {
        return in.record(() -> new Difficulty(
                in.decimal(), in.list(from -> new Difficulty.Factor(from.text(), from.decimal(), from.decimal()))));
    }

    private static void writeExplanation(BlobWriter out, Explanation explanation) {
        out.record(() -> out.list(explanation.lostBoxes(), OutcomeCodec::writeCell)
                .flag(explanation.minimal())
                .optional(explanation.repair(), OutcomeCodec::writeRepair)
                .list(explanation.lostGoals(), OutcomeCodec::writeCell)
                .list(explanation.lostRoom(), OutcomeCodec::writeCell));
    }

    private static Explanation readExplanation(BlobReader in) {
        return in.record(() -> new Explanation(
                in.list(OutcomeCodec::readCell),
                in.flag(),
                in.optional(OutcomeCodec::readRepair),
                in.added(from -> from.list(OutcomeCodec::readCell), List.of()),
                in.added(from -> from.list(OutcomeCodec::readCell), List.of())));
    }

    private static void writeRepair(BlobWriter out, Explanation.Repair repair) {
        out.record(() -> writeCell(out.constant(repair.edit()), repair.cell())
                .optional(repair.to(), OutcomeCodec::writeCell)
                .text(repair.solution())
                .flag(repair.undo()));
    }

    private static Explanation.Repair readRepair(BlobReader in) {
        return in.record(() -> new Explanation.Repair(
                in.constant(Explanation.Edit.class),
                readCell(in),
                in.optional(OutcomeCodec::readCell),
                in.text(),
                in.added(BlobReader::flag, false)));
    }

    private static void writeProgress(BlobWriter out, SearchProgress progress) {
        out.record(() -> out.number(progress.effort())
                .number(progress.reached())
                .number(progress.needed())
                .text(progress.measure()));
    }

    private static SearchProgress readProgress(BlobReader in) {
        return in.record(() -> new SearchProgress(in.number(), in.integer(), in.integer(), in.text()));
    }

    private static BlobWriter writeCell(BlobWriter out, Cell cell) {
        return out.number(cell.row()).number(cell.col());
    }

    private static Cell readCell(BlobReader in) {
        return new Cell(in.integer(), in.integer());
    }
}
