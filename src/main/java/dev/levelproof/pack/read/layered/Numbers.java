package dev.levelproof.pack.read.layered;

import dev.levelproof.pack.parse.value.Value;

/** Reads the numbers of an editor's file. One that is left out is 0; one that is damaged is never taken for 0. */
public final class Numbers {
    /** Above any tile id, and small enough for sums and products to stay finite. */
    private static final double LARGEST = 1e10;

    private Numbers() {}

    /** {@code name} says in a message what the value is. */
    public static double of(Value value, String name) throws DamagedPart {
        if (value.equals(Value.Scalar.NONE)) {
            return 0;
        }
        double number;
        try {
            number = Double.parseDouble(value.text());
        } catch (NumberFormatException e) {
            number = Double.NaN;
        }
        if (Double.isNaN(number) || Math.abs(number) > LARGEST) {
            throw new DamagedPart(
                    value.line(),
                    name + " is '" + value.text() + "', which is no usable number; correct it or restore the file");
        }
        return number;
    }

    public static double field(Value owner, String key) throws DamagedPart {
        return of(owner.get(key), key);
    }

    public static Point point(Value owner, String xKey, String yKey) throws DamagedPart {
        return new Point(field(owner, xKey), field(owner, yKey));
    }

    /** The size of a cell in pixels, by which other numbers are divided. */
    public static double cellSize(Value owner, String key) throws DamagedPart {
        double size = field(owner, key);
        if (size < 1) {
            throw new DamagedPart(owner.line(), key + " must be 1 or more; correct it or restore the file");
        }
        return size;
    }
}
