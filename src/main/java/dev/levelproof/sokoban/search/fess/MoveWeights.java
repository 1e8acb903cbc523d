package dev.levelproof.sokoban.search.fess;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;

/**
 * The fitted weights of the {@link MoveModel}, which {@code FitMoveModel} in the tests writes. Each line of the file
 * has a kind of search, a trait, and a weight for each of its values. A move's weights add up to the logarithm of the
 * odds against it, in thirty-seconds, plus a constant.
 */
final class MoveWeights {
    static final String FILE = "move-weights.txt";
    static final int PER_LOGIT = 32;

    private static final List<String> LINES = read();
    private static final int[] OPENING = parse(kind(true));
    private static final int[] FOLLOWING = parse(kind(false));

    private MoveWeights() {}

    static String kind(boolean opens) {
        return opens ? "opening" : "following";
    }

    /** By a trait's ordinal times {@link MoveTrait#VALUES}, plus its value. Do not write to it. */
    static int[] of(boolean opens) {
        return opens ? OPENING : FOLLOWING;
    }

    private static List<String> read() {
        try (InputStream in = Objects.requireNonNull(MoveWeights.class.getResourceAsStream(FILE))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).lines().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @SuppressWarnings("EnumOrdinal") // The file names the traits.
    private static int[] parse(String kind) {
        int[] weights = new int[MoveTrait.values().length * MoveTrait.VALUES];
        for (String line : LINES) {
            String[] fields = line.split(" ", -1);
            for (int value = 0; value < MoveTrait.VALUES && fields[0].equals(kind); value++) {
                weights[MoveTrait.valueOf(fields[1]).ordinal() * MoveTrait.VALUES + value] =
                        Integer.parseInt(fields[2 + value]);
            }
        }
        return weights;
    }
}
