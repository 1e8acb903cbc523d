package dev.levelproof.pack.read;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Footprint;
import dev.levelproof.level.Level;
import dev.levelproof.level.Source;
import dev.levelproof.level.notation.LegendCandidate;
import dev.levelproof.level.notation.Sketch;
import dev.levelproof.pack.io.PlainText;
import dev.levelproof.pack.settings.SymbolTable;
import dev.levelproof.pack.suggest.LegendGuess;
import dev.levelproof.pack.suggest.Sketches;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Suggests one legend for a pack, on its first level in unknown symbols. It reads ahead so that many boards have a say,
 * but not in live input.
 */
public final class LegendAdvice implements LevelReader {
    private static final long BYTES_AHEAD = 1L << 20;

    /** Remembers where a legend was last suggested, since the files of a folder are usually of one game. */
    public static final class Given {
        private @Nullable String place;
    }

    private final LevelReader reader;
    private final PackContext pack;
    private final @Nullable Given given;
    private final List<Sketch> layered = new ArrayList<>();
    private final Deque<Level> ahead = new ArrayDeque<>();
    private @Nullable IOException failure;
    private boolean ended;

    /** Without {@code given} it suggests nothing, and only keeps the {@link #sketches}. */
    public LegendAdvice(LevelReader reader, PackContext pack, @Nullable Given given) {
        this.reader = reader;
        this.pack = pack;
        this.given = given;
    }

    /** The first boards that have been read. */
    public List<Sketch> sketches() {
        return reader instanceof LayerSource
                ? layered
                : pack.legendGuess().seen().stream().map(Sketches::of).toList();
    }

    @Override
    public @Nullable Level next() throws IOException {
        if (!ahead.isEmpty()) {
            return ahead.remove();
        }
        if (failure != null) {
            throw failure;
        }
        Level level = read();
        if (level == null || given == null || !wantsLegend(level)) {
            return level;
        }
        String place = Source.folderOf(pack.name()) + "/" + pack.head().ending();
        if (place.equals(given.place)) {
            return level;
        }
        given.place = place;
        readAhead();
        String advice = adviceFor(level);
        return level.withFaults(level.faults().stream()
                .map(fault -> wantsLegend(fault) ? fault.withMessage(fault.message() + advice) : fault)
                .toList());
    }

    private @Nullable Level read() throws IOException {
        Level level = ended ? null : reader.next();
        ended = level == null;
        if (level != null
                && reader instanceof LayerSource layers
                && !level.rows().isEmpty()
                && layered.size() < LegendGuess.MOST_BOARDS
                && (given == null || wantsLegend(level))) {
            layered.add(Sketches.of(layers.grid(), pack.legend()));
        }
        return level;
    }

    private static boolean wantsLegend(Level level) {
        return !level.faults().isEmpty() && level.faults().stream().anyMatch(LegendAdvice::wantsLegend);
    }

    private static boolean wantsLegend(Finding fault) {
        return fault.message().endsWith(UnknownTokens.REMEDY);
    }

    private void readAhead() {
        try {
            long bytes = 0;
            while (!pack.isLive() && !ended && bytes < BYTES_AHEAD && ahead.size() < LegendGuess.MOST_BOARDS) {
                Level level = read();
                if (level != null) {
                    bytes += Footprint.of(level);
                    ahead.add(level);
                }
            }
        } catch (IOException e) {
            failure = e;
        }
    }

    private String adviceFor(Level level) {
        SymbolTable legend = pack.legend();
        // Among boards that are understood, a few odd ones must speak for themselves.
        boolean most = 2 * (1 + ahead.stream().filter(LegendAdvice::wantsLegend).count()) > 1 + ahead.size();
        List<Sketch> boards = most ? sketches() : List.of();
        Map<String, Character> guess = pack.games().of(level.game()).guessLegends(boards, Set.of()).stream()
                .filter(candidate -> legend.isEmpty() || !candidate.remaps())
                .findFirst()
                .filter(candidate -> !candidate.meanings().isEmpty())
                .map(LegendCandidate::meanings)
                .orElse(pack.legendGuess().settled());
        if (guess.isEmpty()) {
            return ", or you can say it with --legend SYMBOL=MEANING,...";
        }
        Map<String, Character> all = new LinkedHashMap<>(legend.meanings());
        all.putAll(guess);
        StringJoiner pairs = new StringJoiner(",");
        all.forEach(
                (token, meaning) -> pairs.add(token + "=" + legend.alphabet().nameOf(meaning)));
        return PlainText.of(
                "; an untested guess is --legend '" + pairs.toString().replace("'", "'\\''") + "'");
    }

    @Override
    public int line() {
        return reader.line();
    }
}
