package dev.levelproof.sokoban.tuning;

/** A value for each {@link Parameter}. It never changes, and reading a value is one look-up in an array. */
@SuppressWarnings("EnumOrdinal") // The ordinals are never stored.
public final class Tuning {
    public static final Tuning STANDARD = standard();

    private final double[] values;

    private Tuning(double[] values) {
        this.values = values;
    }

    private static Tuning standard() {
        double[] values = new double[Parameter.values().length];
        for (Parameter parameter : Parameter.values()) {
            values[parameter.ordinal()] = parameter.standard();
        }
        return new Tuning(values);
    }

    /** The same but for one value, which must lie in its parameter's range. */
    public Tuning with(Parameter parameter, double value) {
        if (!(value >= parameter.least() && value <= parameter.most())) {
            throw new IllegalArgumentException(
                    parameter + " must be from " + parameter.least() + " to " + parameter.most() + ", not " + value);
        }
        double[] changed = values.clone();
        changed[parameter.ordinal()] = value;
        return new Tuning(changed);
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
