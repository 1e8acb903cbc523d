package dev.levelproof.pack.read.ldtk;

import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.settings.SymbolTable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What a legend may call the IntGrid values and tiles of a project. Each layer counts its values from 1, so a bare
 * number serves only as long as a single layer needs it. {@code Walls:1} always serves.
 */
final class NumberNames {
    private static final int MOST_NUMBERS = 50_000;

    private final Definitions definitions;
    private final SymbolTable legend;

    /** For each bare number, the numberings that have used it so far and have no other name with a meaning for it. */
    private final Map<String, Set<String>> claims = new HashMap<>();

    /** For each bare number, all the numberings that have used it so far. */
    private final Map<String, Set<String>> uses = new HashMap<>();

    private int numbers;

    NumberNames(Definitions definitions, SymbolTable legend) {
        this.definitions = definitions;
        this.legend = legend;
    }

    /** Must see all the layers of a level before any of them is named. */
    void meet(GridLayer layer) throws LimitExceeded {
        for (int number : layer.marks().stream()
                .mapToInt(GridLayer.Mark::number)
                .distinct()
                .limit(MOST_NUMBERS + 1)
                .toArray()) {
            String token = layer.tokenOf(number);
            if (numbers > MOST_NUMBERS) {
                throw new LimitExceeded("a project may use " + MOST_NUMBERS + " different values and tiles at most");
            }
            numbers += uses.computeIfAbsent(token, first -> new HashSet<>()).add(layer.numbering()) ? 1 : 0;
            if (!legend.defines(qualified(layer, number)) && legend.meaningOf(ownName(layer, number)) == null) {
                claims.computeIfAbsent(token, first -> new HashSet<>()).add(layer.numbering());
            }
        }
    }

    List<String> of(GridLayer layer, int number) {
        String token = layer.tokenOf(number);
        List<String> names = new ArrayList<>(List.of(qualified(layer, number)));
        if (uses.getOrDefault(token, Set.of()).size() == 1
                || claims.getOrDefault(token, Set.of()).equals(Set.of(layer.numbering()))) {
            names.add(token);
        }
        String own = ownName(layer, number);
        if (!own.isBlank()) {
            names.add(own);
        }
        return names;
    }

    private static String qualified(GridLayer layer, int number) {
        return layer.name() + ":" + layer.tokenOf(number);
    }

    private String ownName(GridLayer layer, int number) {
        return layer.isIntGrid()
                ? definitions.nameOfValue(layer.source(), number)
                : definitions.nameOfTile(layer.source(), number);
    }
}
