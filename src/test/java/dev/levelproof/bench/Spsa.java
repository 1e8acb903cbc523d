package dev.levelproof.bench;

import dev.levelproof.sokoban.tuning.Parameter;
import dev.levelproof.sokoban.tuning.Tuning;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/**
 * Simultaneous perturbation stochastic approximation, after Spall (1992). Each round nudges every parameter up or down
 * at random, plays that setting against its mirror image, and moves a little towards the winner. So one match tells
 * something about all parameters, however many there are.
 *
 * <p>It works on logarithms, as most parameters are amounts of which only the size matters. Threads may share it.
 */
final class Spsa {
    /** A nudge multiplies or divides a value by about one and a half. */
    private static final double NUDGE = 0.4;

    private final Tuning base;
    private final double rate;
    private final Map<Parameter, Double> logs = new EnumMap<>(Parameter.class);

    /** The two settings of a round, and the way in which each parameter was nudged for the first. */
    record Match(Tuning first, Tuning second, Map<Parameter, Integer> signs) {}

    /** @param rate how far one clear win moves each logarithm */
    Spsa(Tuning base, List<Parameter> parameters, double rate) {
        this.base = base;
        this.rate = rate;
        for (Parameter parameter : parameters) {
            if (base.get(parameter) <= 0) {
                throw new IllegalArgumentException(parameter + " must start above 0");
            }
            logs.put(parameter, Math.log(base.get(parameter)));
        }
    }

    synchronized Match nextMatch(SplittableRandom random) {
        Map<Parameter, Integer> signs = new EnumMap<>(Parameter.class);
        Tuning first = base;
        Tuning second = base;
        for (Parameter parameter : logs.keySet()) {
            int sign = random.nextBoolean() ? 1 : -1;
            signs.put(parameter, sign);
            first = first.with(parameter, value(parameter, logs.get(parameter) + sign * NUDGE));
            second = second.with(parameter, value(parameter, logs.get(parameter) - sign * NUDGE));
        }
        return new Match(first, second, signs);
    }

    /** @param lead from 1 if the first setting was far better to -1 if the second was */
    synchronized void learn(Match match, double lead) {
        logs.replaceAll((parameter, log) ->
                Math.log(value(parameter, log + rate * lead * match.signs().get(parameter))));
    }

    synchronized double value(Parameter parameter) {
        return value(parameter, logs.get(parameter));
    }

    private static double value(Parameter parameter, double log) {
        return Math.max(parameter.least(), Math.min(Math.exp(log), parameter.most()));
    }
}
