package dev.levelproof.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.levelproof.judge.engine.Engines;
import dev.levelproof.judge.loop.JudgingLoop;
import dev.levelproof.judge.policy.Policy;
import dev.levelproof.judge.policy.Rules;
import dev.levelproof.level.FailOn;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Result;
import dev.levelproof.level.Severity;
import dev.levelproof.level.Source;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.rule.OptIn;
import dev.levelproof.pack.LevelStream;
import dev.levelproof.pack.PackException;
import dev.levelproof.pack.PackRules;
import dev.levelproof.pack.Packs;
import dev.levelproof.pack.ReadOptions;
import dev.levelproof.pack.mechanics.MechanicsFile;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads packs and judges levels as {@code levelproof solve --no-config --threads 1} does, on the calling thread. An
 * instance is immutable, and threads may share it; each {@code with} method gives a changed copy.
 */
public final class Levelproof {
    private static final String STREAM = "-";

    /** The longest that a search's clock can count. */
    private static final Duration LONGEST_TIME_LIMIT = Duration.ofNanos(Long.MAX_VALUE);

    private record Search(@Nullable Duration timeLimit, long effort, Optimize optimize) {}

    private final ReadOptions reading;
    private final Search search;
    private final FailOn failOn;
    private final Policy policy;

    private Levelproof(ReadOptions reading, Search search, FailOn failOn, Policy policy) {
        this.reading = reading;
        this.search = search;
        this.failOn = failOn;
        this.policy = policy;
    }

    /** The defaults of the command line. */
    public static Levelproof defaults() {
        return new Levelproof(
                ReadOptions.of(Engines.notations()),
                new Search(null, Budget.UNLIMITED, Optimize.AUTO),
                FailOn.ERROR,
                Policy.DEFAULT);
    }

    /** As {@code --time-limit}: the wall-clock limit for each level. */
    public Levelproof withTimeLimit(Duration limit) {
        if (limit.isNegative() || limit.isZero()) {
            throw new IllegalArgumentException("a time limit must be more than zero, not " + limit);
        }
        Duration countable = limit.compareTo(LONGEST_TIME_LIMIT) > 0 ? LONGEST_TIME_LIMIT : limit;
        return with(new Search(countable, search.effort(), search.optimize()));
    }

    /** As {@code --effort}: a limit under which results repeat. It lifts the default time limit. */
    public Levelproof withEffort(long units) {
        if (units < 1) {
            throw new IllegalArgumentException("an effort must be 1 or more, not " + units);
        }
        return with(new Search(search.timeLimit(), Math.min(units, Budget.UNLIMITED - 1), search.optimize()));
    }

    /** As {@code --optimize}. */
    public Levelproof withOptimize(Optimize mode) {
        return with(new Search(search.timeLimit(), search.effort(), requireNonNull(mode)));
    }

    /** As {@code --game}: the game of levels whose file does not say. */
    public Levelproof withGame(Game game) {
        return with(reading.withGame(requireNonNull(game)));
    }

    /** As {@code --encoding}. */
    public Levelproof withEncoding(Charset encoding) {
        return with(reading.withEncoding(requireNonNull(encoding)));
    }

    /**
     * As {@code --mechanics}: plays the levels that are read from now on by a file of rules. Call it before {@link
     * #withLegend}, if the legend names the file's objects.
     *
     * @param rules the name of a file that comes with Levelproof, such as {@code "ice"}, or else a path
     * @throws IllegalArgumentException if the file cannot be read or played
     */
    public Levelproof withMechanics(String rules) {
        return with(reading.withMechanics(rules));
    }

    /**
     * As {@link #withMechanics(String)}, for a file of your own.
     *
     * @throws IllegalArgumentException if it cannot be read or played
     */
    public Levelproof withMechanics(Path rules) {
        return with(reading.withMechanics(MechanicsFile.at(rules, reading.games())));
    }

    /** As {@code --legend}: a game's own symbols, as in {@code "X=wall,o=box"}. */
    public Levelproof withLegend(String pairs) {
        return with(reading.withLegend(pairs));
    }

    /** As {@code --note}: a note such as {@code "Edge: wall"}, for each level that has no such note of its own. */
    public Levelproof withNote(String note) {
        return with(reading.withNote(note));
    }

    /** As {@code --fail-on}: the least severity that {@link #passes} refuses. */
    public Levelproof withFailOn(FailOn severity) {
        return new Levelproof(reading, search, requireNonNull(severity), policy);
    }

    /** As {@code --deny-unknown}: whether an unknown level is an error that no note or severity excuses. */
    public Levelproof withDenyUnknown(boolean deny) {
        return new Levelproof(
                reading, search, failOn, new Policy(policy.scopes(), policy.baseline(), deny, policy.optIns()));
    }

    /**
     * As a line of {@code [rules]} in levelproof.toml: the severity of one rule's findings.
     *
     * @throws IllegalArgumentException if there is no such rule
     */
    public Levelproof withSeverity(String rule, Severity severity) {
        if (Stream.concat(PackRules.ALL.stream(), Rules.all().stream())
                .noneMatch(known -> known.id().equals(rule))) {
            throw new IllegalArgumentException("there is no rule '" + rule + "'; 'levelproof rules' lists them");
        }
        Policy.Scope everywhere = new Policy.Scope(pack -> true, Map.of(rule, Optional.of(severity)), null);
        return new Levelproof(reading, search, failOn, policy.with(everywhere));
    }

    /** As {@code --review}: whether the rules of design are checked too. */
    public Levelproof withReview(boolean review) {
        return new Levelproof(reading, search, failOn, policy.withOptIns(review ? Set.of(OptIn.REVIEW) : Set.of()));
    }

    /**
     * The levels of a pack, a folder or an archive, in order. One that cannot be read whole is judged invalid.
     *
     * @throws IllegalArgumentException if the path cannot be read or holds no level
     */
    public List<Level> read(Path path) {
        try (Stream<Level> levels = stream(path)) {
            return levels.toList();
        }
    }

    /**
     * The levels of a pack or an archive, such as a resource. The stream is left open.
     *
     * @throws IllegalArgumentException if it holds no level
     */
    public List<Level> read(InputStream bytes) {
        try (Stream<Level> levels = open(STREAM, requireNonNull(bytes, "there is no stream to read"))) {
            return levels.toList();
        }
    }

    /**
     * The levels of a pack that is given as text.
     *
     * @throws IllegalArgumentException if it holds no level
     */
    public List<Level> parse(String text) {
        return withEncoding(UTF_8).read(new ByteArrayInputStream(text.getBytes(UTF_8)));
    }

    /**
     * As {@link #read(Path)}, but each level is read only when it is needed. The caller closes the stream.
     *
     * @throws IllegalArgumentException if the path cannot be read or holds no level
     */
    public Stream<Level> stream(Path path) {
        if (!path.getFileSystem().equals(FileSystems.getDefault())) {
            throw new IllegalArgumentException(path.toUri() + " is not a file on disk; read it as an InputStream");
        }
        String name = path.toString();
        return open(name.equals(STREAM) ? "./" + name : name, InputStream.nullInputStream());
    }

    /**
     * Judges a level by itself, so without the rules that compare levels.
     *
     * @throws CancellationException if the thread is interrupted
     */
    public Result judge(Level level) {
        return judgeAll(List.of(level)).get(0);
    }

    /**
     * Judges levels one after the other, and also finds duplicates and difficulty spikes among them.
     *
     * @throws CancellationException if the thread is interrupted
     */
    public List<Result> judgeAll(List<Level> levels) {
        Budget budget = Budget.sharing(
                search.timeLimit(), search.effort(), Runtime.getRuntime().maxMemory(), 1);
        return JudgingLoop.judgeAll(levels, budget, search.optimize(), policy);
    }

    /** Whether {@code solve} would exit 0 on this result. A level that meets its {@code Expect:} note passes. */
    public boolean passes(Result result) {
        return !failOn.isReachedBy(result);
    }

    /** The level's place and verdict, then a line for each finding: words for a failed assertion. */
    public static String describe(Result result) {
        Level level = result.level();
        StringBuilder text = new StringBuilder(place(level.source()));
        if (level.title() != null) {
            text.append(" \"").append(level.title()).append('"');
        }
        text.append(" is ").append(result.verdict());
        for (Finding finding : result.findings()) {
            String excuse = finding.excuse() == Finding.Excuse.NONE ? "" : ", expected";
            text.append("\n  %s %s [%s%s]"
                    .formatted(
                            finding.rule(),
                            finding.message(),
                            finding.severity().id(),
                            excuse));
        }
        return text.toString();
    }

    private static String place(Source source) {
        return source.pack() + ":" + source.line() + ": level " + source.index();
    }

    private Levelproof with(ReadOptions changed) {
        return new Levelproof(changed, search, failOn, policy);
    }

    private Levelproof with(Search changed) {
        return new Levelproof(reading, changed, failOn, policy);
    }

    /** Reads the first level at once: a test over no levels would pass, and prove nothing. */
    private Stream<Level> open(String name, InputStream bytes) {
        LevelStream levels;
        try {
            levels = Packs.open(List.of(name), reading, bytes, remark -> {});
        } catch (PackException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
        Level first = levels.next();
        if (first == null) {
            levels.close();
            throw new IllegalArgumentException("no level found" + (name.equals(STREAM) ? "" : " in " + name)
                    + "; if the boards use other symbols than #@+$*. say what they mean with withLegend");
        }
        return Stream.iterate(first, Objects::nonNull, previous -> levels.next())
                .onClose(levels::close);
    }
}
