package dev.levelproof.sokoban.tuning;

import org.jspecify.annotations.Nullable;

/** A value for each {@link Parameter}. It never changes, and reading a value is one look-up in an array. */
@SuppressWarnings("EnumOrdinal") // The ordinals are never stored.
public final class Tuning {
    public static final Tuning STANDARD = standard();

    private final double[] values;

    private final MoveLog.@Nullable Source moveLogs;

    private Tuning(double[] values, MoveLog.@Nullable Source moveLogs) {
        this.moveLogs = moveLogs;
        this.values = values;
    }

    private static Tuning standard() {
        double[] values = new double[Parameter.values().length];
        for (Parameter parameter : Parameter.values()) {
            values[parameter.ordinal()] = parameter.standard();
        }
        return new Tuning(values, null);
    }

    /** The same but for one value, which must lie in its parameter's range. */
    public Tuning with(Parameter parameter, double value) {
        if (!(value >= parameter.least() && value <= parameter.most())) {
            throw new IllegalArgumentException(
                    parameter + " must be from " + parameter.least() + " to " + parameter.most() + ", not " + value);
        }
        double[] changed = values.clone();
        changed[parameter.ordinal()] = value;
        return new Tuning(changed, moveLogs);
    }

    /** The same values, for searches that tell of their moves. */
    public Tuning logging(MoveLog.Source logs) {
        return new Tuning(values, logs);
    }

    /** The log for a new feature search, if any is kept. */
    public @Nullable MoveLog newMoveLog(boolean opens) {
        return moveLogs == null ? null : moveLogs.open(opens);
    }

    public double get(Parameter parameter) {
        return values[parameter.ordinal()];
    }

    /** The value without its fraction, for a parameter that counts something. */
    public int count(Parameter parameter) {
        return (int) get(parameter);
    }

    public long ticks(Parameter parameter) {
        return (long) get(parameter);
    }
}
