package dev.levelproof.workflow.stats;

import dev.levelproof.judge.compare.PlayerAgreement;
import dev.levelproof.report.TableWriter;
import dev.levelproof.report.Text;
import dev.levelproof.store.Run;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Players' results beside the model's difficulty, level by level. */
public final class PlayersTable {
    private static final int SHOWN_IN_BRIEF = 5;

    private PlayersTable() {}

    /** Every level that can be compared, widest disagreement first. */
    public static void write(PlayerAgreement agreement, TableWriter table) {
        write(agreement.byDisagreement(), table);
    }

    /** The few levels on which the two disagree most, under the headline. */
    public static void writeBrief(PlayerAgreement agreement, Run run, PrintWriter out) {
        out.print("\n" + headline(agreement, run) + "\n");
        List<PlayerAgreement.Ranked> widest = agreement.widestGaps(SHOWN_IN_BRIEF);
        if (!widest.isEmpty()) {
            out.print("They disagree most on these; rank 1 is the easiest, and --players lists all:\n");
            write(widest, TableWriter.of(TableWriter.Format.TEXT, out));
        }
    }

    public static String headline(PlayerAgreement agreement, Run run) {
        if (agreement.levels() == 0) {
            return "No rated level of run " + run.id()
                    + " has players' results; a level loses them when its board is edited";
        }
        Double correlation = agreement.rankCorrelation();
        return "Players and the model on " + Text.count(agreement.levels(), "level") + " of run " + run.id() + ": "
                + (correlation == null
                        ? "too few levels differ for a rank correlation"
                        : "rank correlation " + correlation);
    }

    private static void write(List<PlayerAgreement.Ranked> levels, TableWriter table) {
        table.columns(List.of(
                "pack", "level_index", "title", "plays", "failure_rate", "difficulty", "players_rank", "model_rank"));
        for (PlayerAgreement.Ranked ranked : levels) {
            PlayerAgreement.Played level = ranked.level();
            table.row(Arrays.<@Nullable Object>asList(
                    level.source().pack(),
                    level.source().index(),
                    level.title(),
                    level.playtest().plays(),
                    level.playtest().roundedFailureRate(),
                    level.difficulty(),
                    ranked.byPlayers(),
                    ranked.byModel()));
        }
        table.finish();
    }
}
