package dev.levelproof.store.codec;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Difficulty;
import dev.levelproof.level.Explanation;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Severity;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Spot;
import dev.levelproof.level.Unit;
import dev.levelproof.level.Verdict;

/** An outcome as bytes. Databases hold them, so a change of the layout needs a migration. */
public final class OutcomeCodec {
    private static final int MOVES = 0;
    private static final int PLAN = 1;

    private OutcomeCodec() {}

    public static BlobWriter write(BlobWriter out, Outcome outcome) {
        return out.constant(outcome.verdict())
                .list(outcome.findings(), OutcomeCodec::writeFinding)
                .optional(outcome.solution(), OutcomeCodec::writeSolution)
                .optional(
                        outcome.bestSpot(),
                        (to, spot) -> writeCell(to, spot.cell()).number(spot.kills()))
                .optional(outcome.difficulty(), OutcomeCodec::writeDifficulty)
                .optional(outcome.explanation(), OutcomeCodec::writeExplanation);
    }

    public static Outcome read(BlobReader in) {
        return new Outcome(
                Verdict.valueOf(in.text()),
                in.list(OutcomeCodec::readFinding),
                in.optional(OutcomeCodec::readSolution),
                in.optional(from -> new Spot(readCell(from), from.integer())),
                in.optional(OutcomeCodec::readDifficulty),
                in.optional(OutcomeCodec::readExplanation));
    }

    static void writeFinding(BlobWriter out, Finding finding) {
        out.text(finding.rule())
                .constant(finding.severity())
                .text(finding.message())
                .list(finding.cells(), OutcomeCodec::writeCell)
                .number(finding.line())
                .constant(finding.excuse());
    }

    static Finding readFinding(BlobReader in) {
        return new Finding(
                in.text(),
                Severity.valueOf(in.text()),
                in.text(),
                in.list(OutcomeCodec::readCell),
                in.integer(),
                Finding.Excuse.valueOf(in.text()));
    }

    private static void writeSolution(BlobWriter out, Solution solution) {
        if (solution instanceof Solution.Moves moves) {
            out.number(MOVES).text(moves.lurd()).optional(moves.optimal(), BlobWriter::constant);
        } else if (solution instanceof Solution.Plan plan) {
            out.number(PLAN)
                    .list(plan.bombs(), (to, bomb) -> writeCell(to, bomb.cell()).text(bomb.walk()))
                    .number(plan.lowerBound());
        }
    }

    private static Solution readSolution(BlobReader in) {
        return in.integer() == MOVES
                ? new Solution.Moves(in.text(), in.optional(from -> Unit.valueOf(from.text())))
                : new Solution.Plan(in.list(from -> new Solution.Bomb(readCell(from), from.text())), in.integer());
    }

    private static void writeDifficulty(BlobWriter out, Difficulty difficulty) {
        out.decimal(difficulty.score())
                .list(
                        difficulty.factors(),
                        (to, factor) ->
                                to.text(factor.name()).decimal(factor.value()).decimal(factor.points()));
    }

    private static Difficulty readDifficulty(BlobReader in) {
        return new Difficulty(
                in.decimal(), in.list(from -> new Difficulty.Factor(from.text(), from.decimal(), from.decimal())));
    }

    private static void writeExplanation(BlobWriter out, Explanation explanation) {
        out.list(explanation.lostBoxes(), OutcomeCodec::writeCell)
                .flag(explanation.minimal())
                .optional(explanation.repair(), OutcomeCodec::writeRepair);
    }

    private static Explanation readExplanation(BlobReader in) {
        return new Explanation(in.list(OutcomeCodec::readCell), in.flag(), in.optional(OutcomeCodec::readRepair));
    }

    private static void writeRepair(BlobWriter out, Explanation.Repair repair) {
        writeCell(out.constant(repair.edit()), repair.cell())
                .optional(repair.to(), OutcomeCodec::writeCell)
                .text(repair.solution());
    }

    private static Explanation.Repair readRepair(BlobReader in) {
        return new Explanation.Repair(
                Explanation.Edit.valueOf(in.text()), readCell(in), in.optional(OutcomeCodec::readCell), in.text());
    }

    private static BlobWriter writeCell(BlobWriter out, Cell cell) {
        return out.number(cell.row()).number(cell.col());
    }

    private static Cell readCell(BlobReader in) {
        return new Cell(in.integer(), in.integer());
    }
}
