package dev.levelproof.bench;

import dev.levelproof.bomb.EveryRuleset;
import dev.levelproof.bomb.TinyMaps;
import dev.levelproof.bomb.TinyMaps.Starts;
import java.util.List;

/**
 * Holds the bomb engine to brute force on every tiny map, under every ruleset, and fails at the first that differs.
 * {@code BombEnumeration HEIGHT WIDTH SYMBOLS} tries every map of another size.
 */
public final class BombEnumeration {
    private BombEnumeration() {}

    public static void main(String[] args) {
        List<TinyMaps> sizes = args.length == 0
                ? TinyMaps.ALL
                : List.of(new TinyMaps(Integer.parseInt(args[0]), Integer.parseInt(args[1]), args[2], Starts.ANY));
        EveryRuleset rulesets = new EveryRuleset();
        for (TinyMaps maps : sizes) {
            for (long number = 0; number < maps.count(); number++) {
                maps.check(number, rulesets);
            }
            System.out.printf("%s agrees: %,d maps so far%n", maps, rulesets.maps());
        }
        System.out.printf(
                "All agree: %,d maps, %,d cases, %s%n",
                rulesets.maps(),
                rulesets.verdicts().values().stream().mapToLong(Long::longValue).sum(),
                rulesets.verdicts());
    }
}
