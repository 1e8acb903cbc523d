package dev.levelproof.puzzlescript.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Everything that decides how a game plays.
 *
 * @param early the rules that run before objects move
 * @param late the rules that run afterwards
 */
public record RuleBook(
        Cast cast,
        List<RuleBlock> early,
        List<RuleBlock> late,
        List<WinCondition> winConditions,
        Set<PlayOption> options) {

    public boolean has(PlayOption option) {
        return options.contains(option);
    }

    /** The inputs that the game answers to. */
    public List<Movement> inputs() {
        return has(PlayOption.NOACTION) ? Movement.DIRECTIONS : Movement.INPUTS;
    }

    public Stream<Rewrite> rules() {
        return Stream.concat(early.stream(), late.stream()).flatMap(RuleBlock::rules);
    }

    /** Whether any rule has this command. */
    public boolean uses(RuleCommand command) {
        return rules().anyMatch(rule -> rule.commands().contains(command));
    }

    /** The same game with only some of its rules. */
    public RuleBook keeping(Predicate<Rewrite> kept) {
        return new RuleBook(cast, keeping(early, kept), keeping(late, kept), winConditions, options);
    }

    private static List<RuleBlock> keeping(List<RuleBlock> blocks, Predicate<Rewrite> kept) {
        List<RuleBlock> result = new ArrayList<>();
        for (RuleBlock block : blocks) {
            List<List<Rewrite>> groups = block.groups().stream()
                    .map(group -> group.stream().filter(kept).toList())
                    .filter(group -> !group.isEmpty())
                    .toList();
            if (!groups.isEmpty()) {
                result.add(new RuleBlock(groups, block.loop()));
            }
        }
        return List.copyOf(result);
    }
}
