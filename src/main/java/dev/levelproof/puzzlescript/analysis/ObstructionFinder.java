package dev.levelproof.puzzlescript.analysis;

import dev.levelproof.level.Cell;
import dev.levelproof.puzzlescript.model.Cast;
import dev.levelproof.puzzlescript.model.ObjectSet;
import dev.levelproof.puzzlescript.model.RuleBook;
import dev.levelproof.puzzlescript.model.RuleCommand;
import dev.levelproof.puzzlescript.model.Scene;
import dev.levelproof.puzzlescript.model.Selector;
import dev.levelproof.puzzlescript.model.WinCondition;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Looks for a win condition that can never hold. */
public final class ObstructionFinder {
    private final LevelScope scope;
    private final Scene level;
    private final Cast cast;

    private ObstructionFinder(LevelScope scope, Scene level) {
        this.scope = scope;
        this.level = level;
        this.cast = scope.liveRules().cast();
    }

    public static Optional<Obstruction> find(LevelScope scope, DeadCells deadCells, Scene level) {
        RuleBook game = scope.liveRules();
        if (game.uses(RuleCommand.WIN)) {
            return Optional.empty();
        }
        if (game.winConditions().isEmpty()) {
            return Optional.of(
                    new Obstruction("there is no win condition, and no rule with 'win' can fire", List.of()));
        }
        ObstructionFinder finder = new ObstructionFinder(scope, level);
        return Stream.concat(
                        game.winConditions().stream().map(finder::check),
                        deadCells.traps().stream().map(finder::check))
                .flatMap(Optional::stream)
                .findFirst();
    }

    private Optional<Obstruction> check(DeadCells.Trap trap) {
        return at(
                        "no rule can take the " + names(trap.objects()) + " here to where it is needed",
                        cell -> trap.cells().get(cell)
                                && level.cells().get(cell).intersects(trap.objects()))
                .map(why -> against(trap.condition(), why));
    }

    private Optional<Obstruction> check(WinCondition condition) {
        Selector subject = condition.subject();
        Selector on = condition.on();
        Optional<Obstruction> found = switch (condition.quantifier()) {
            case SOME -> missing(subject).or(() -> on == null ? Optional.empty() : missing(on));
            case NO ->
                on == null
                        ? at("no rule removes what is here", cell -> lasts(subject, cell))
                        : at("nothing can part what is here", cell -> stays(subject, cell) && stays(on, cell));
            case ALL ->
                on == null
                        ? Optional.empty()
                        : tooFew(subject, on)
                                .or(() -> at(
                                        "what is here cannot move, and what it needs cannot come",
                                        cell -> stays(subject, cell) && !canBeAt(on, cell)));
        };
        return found.map(why -> against(condition, why));
    }

    private static Obstruction against(WinCondition condition, Obstruction why) {
        return new Obstruction("'" + condition.text() + "' can never hold: " + why.reason(), why.cells());
    }

    private Optional<Obstruction> missing(Selector needed) {
        return needed.matches(scope.possible())
                ? Optional.empty()
                : Optional.of(new Obstruction(
                        "the level has no " + names(needed.objects().minus(scope.possible()))
                                + ", and no rule makes one",
                        List.of()));
    }

    /** Objects of one layer each take a cell of their own, and each of those cells needs its own partner. */
    private Optional<Obstruction> tooFew(Selector subject, Selector on) {
        if (subject.all() || cast.layersOf(subject.objects()).count() > 1) {
            return Optional.empty();
        }
        List<Cell> lasting = cells(cell -> lasts(subject, cell));
        List<ObjectSet> needs = on.all()
                ? on.objects().stream().mapToObj(id -> ObjectSet.of(id)).toList()
                : List.of(on.objects());
        for (ObjectSet need : needs) {
            int supply = level.cells().stream()
                    .mapToInt(cell -> cell.intersection(need).size())
                    .sum();
            if (supply < lasting.size() && !need.intersects(scope.made())) {
                return Optional.of(new Obstruction(
                        "the level has " + lasting.size() + " of " + names(subject.objects()) + " but " + supply
                                + " of " + names(need) + ", and no rule makes up the difference",
                        lasting));
            }
        }
        return Optional.empty();
    }

    /** Whether what the cell has of the selector will always be somewhere on the board. */
    private boolean lasts(Selector selector, int cell) {
        return selector.all()
                ? stays(selector, cell)
                : selector.matches(level.cells().get(cell).minus(scope.removable()));
    }

    private boolean stays(Selector selector, int cell) {
        return selector.matches(level.cells().get(cell).intersection(scope.pinned()));
    }

    private boolean canBeAt(Selector selector, int cell) {
        return selector.matches(level.cells().get(cell).union(scope.arriving()));
    }

    private Optional<Obstruction> at(String reason, IntPredicate test) {
        List<Cell> cells = cells(test);
        return cells.isEmpty() ? Optional.empty() : Optional.of(new Obstruction(reason, cells));
    }

    private List<Cell> cells(IntPredicate test) {
        return IntStream.range(0, level.cells().size())
                .filter(test)
                .mapToObj(level::place)
                .toList();
    }

    private String names(ObjectSet objects) {
        return String.join(" or ", cast.namesOf(objects));
    }
}
