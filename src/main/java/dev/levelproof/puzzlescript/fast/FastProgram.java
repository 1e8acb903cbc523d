package dev.levelproof.puzzlescript.fast;

import dev.levelproof.puzzlescript.analysis.GameSlice;
import dev.levelproof.puzzlescript.model.Rewrite;
import dev.levelproof.puzzlescript.model.RuleBlock;
import dev.levelproof.puzzlescript.model.RuleBook;
import dev.levelproof.puzzlescript.model.RuleCommand;
import dev.levelproof.puzzlescript.model.Scene;
import dev.levelproof.puzzlescript.model.Selector;
import dev.levelproof.puzzlescript.model.WinCondition;
import dev.levelproof.puzzlescript.model.WorkClock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A slice of a game, compiled for one level. It is not changed once made, so interpreters can share it. */
public final class FastProgram {

    /** The rules from one number up to another, which may be a loop. */
    record Span(int start, int end, boolean loop) {}

    /** A name of the game as planes, of which any or all must have a cell's bit. */
    public static final class Region {
        final int[] starts;
        final boolean all;

        private Region(int[] starts, boolean all) {
            this.starts = starts;
            this.all = all;
        }
    }

    /** A win condition over planes. */
    record Condition(
            WinCondition.Quantifier quantifier,
            Region subject,
            @Nullable Region on) {}

    final GameSlice slice;
    final Scene level;
    final SlotLayout layout;
    final PlaneCatalogue planes;
    final FastRule[] rules;
    final Span[] early;
    final Span[] late;
    final Condition[] conditions;
    final Region player;

    /** For each plane of {@link #player}, the object slot that it is in. */
    final int[] playerSlots;

    /** Whether the saved board matters, and is therefore part of the state. */
    final boolean saves;

    private final Map<Selector, Region> regions = new HashMap<>();

    /**
     * Compiles the slice.
     *
     * @param watchedLines the lines of the rules whose effects the interpreter is to report
     * @param observed the names that {@link #region} will be asked for, beside the player and the win conditions
     */
    public FastProgram(
            GameSlice slice, Scene level, Set<Integer> watchedLines, List<Selector> observed, WorkClock clock) {
        RuleBook game = slice.rules();
        this.slice = slice;
        this.level = level;
        this.saves = game.uses(RuleCommand.CHECKPOINT) && game.uses(RuleCommand.RESTART);
        this.layout = new SlotLayout(slice, level, saves);
        this.planes = new PlaneCatalogue(layout);
        FastRuleCompiler compiler = new FastRuleCompiler(game.cast(), level, layout, planes, clock);
        List<FastRule> compiled = new ArrayList<>();
        this.early = compile(game.early(), compiler, watchedLines, compiled);
        this.late = compile(game.late(), compiler, watchedLines, compiled);
        this.rules = compiled.toArray(FastRule[]::new);
        this.player = addRegion(game.cast().player());
        this.playerSlots = game.cast()
                .layersOf(game.cast().player().objects())
                .map(layout::objectSlot)
                .toArray();
        this.conditions = game.winConditions().stream().map(this::compile).toArray(Condition[]::new);
        observed.forEach(this::addRegion);
    }

    public SlotLayout layout() {
        return layout;
    }

    public RuleBook game() {
        return slice.rules();
    }

    /** The planes of the player, of a name in a win condition, or of one that was to be observed. */
    public Region region(Selector selector) {
        return Objects.requireNonNull(regions.get(selector), "not observed");
    }

    /** About how much memory one interpreter takes. */
    public long interpreterBytes() {
        return 16L * layout.places() + (long) Long.BYTES * planes.words() + 200L * rules.length;
    }

    private static Span[] compile(
            List<RuleBlock> blocks, FastRuleCompiler compiler, Set<Integer> watchedLines, List<FastRule> compiled) {
        List<Span> spans = new ArrayList<>();
        for (RuleBlock block : blocks) {
            int start = compiled.size();
            for (List<Rewrite> group : block.groups()) {
                int first = compiled.size();
                for (Rewrite rule : group) {
                    compiled.add(
                            compiler.compile(rule, watchedLines.contains(rule.line()), first, first + group.size()));
                }
            }
            spans.add(new Span(start, compiled.size(), block.loop()));
        }
        return spans.toArray(Span[]::new);
    }

    private Condition compile(WinCondition condition) {
        Selector on = condition.on();
        return new Condition(condition.quantifier(), addRegion(condition.subject()), on == null ? null : addRegion(on));
    }

    private Region addRegion(Selector selector) {
        return regions.computeIfAbsent(
                selector,
                unused -> new Region(
                        IntStream.of(planes.ofEachLayer(game().cast(), selector.objects()))
                                .map(planes::start)
                                .toArray(),
                        selector.all()));
    }
}
