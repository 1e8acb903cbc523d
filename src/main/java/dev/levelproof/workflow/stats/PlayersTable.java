package dev.levelproof.workflow.stats;

import dev.levelproof.judge.compare.PlayerAgreement;
import dev.levelproof.level.Source;
import dev.levelproof.report.TableWriter;
import dev.levelproof.report.Text;
import dev.levelproof.store.Run;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Players' results beside the model's difficulty, level by level. */
public final class PlayersTable {
    private static final int SHOWN_IN_BRIEF = 5;
    private static final List<String> COLUMNS = List.of(
            "pack", "level_index", "title", "plays", "failure_rate", "difficulty", "players_rank", "model_rank");

    private PlayersTable() {}

    /** Every level that can be compared, widest disagreement first. */
    public static void write(PlayerAgreement agreement, SuggestedOrder order, TableWriter table) {
        table.columns(Stream.concat(COLUMNS.stream(), Stream.of("world", "suggested_place"))
                .toList());
        for (PlayerAgreement.Ranked ranked : agreement.byDisagreement()) {
            Source source = ranked.level().source();
            List<@Nullable Object> row = new ArrayList<>(row(ranked));
            row.add(source.world());
            row.add(order.placeOf(source));
            table.row(row);
        }
        table.finish();
    }

    /** The few levels on which the two disagree most, under the headline. */
    public static void writeBrief(PlayerAgreement agreement, Run run, PrintWriter out) {
        out.print("\n" + headline(agreement, run) + "\n");
        List<PlayerAgreement.Ranked> widest = agreement.widestGaps(SHOWN_IN_BRIEF);
        if (!widest.isEmpty()) {
            out.print("They disagree most on these; rank 1 is the easiest, and --players lists all:\n");
            TableWriter table = TableWriter.of(TableWriter.Format.TEXT, out);
            table.columns(COLUMNS);
            widest.forEach(ranked -> table.row(row(ranked)));
            table.finish();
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

    private static List<@Nullable Object> row(PlayerAgreement.Ranked ranked) {
        PlayerAgreement.Played level = ranked.level();
        return Arrays.<@Nullable Object>asList(
                level.source().pack(),
                level.source().index(),
                level.title(),
                level.playtest().plays(),
                level.playtest().roundedFailureRate(),
                level.difficulty(),
                ranked.byPlayers(),
                ranked.byModel());
    }
}
