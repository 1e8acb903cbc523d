package dev.levelproof.level.engine;

import dev.levelproof.level.Cell;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The fields of an object in some output, through which a game writes what only it knows. They keep their order. */
public interface Fields {
    Fields text(String name, @Nullable String value);

    Fields texts(String name, List<String> values);

    Fields number(String name, @Nullable Integer value);

    /** A list of short lists of numbers. */
    <T> Fields tuples(String name, List<T> values, Function<T, int[]> numbers);

    /** As its row and column. */
    Fields cell(String name, Cell cell);

    Fields cells(String name, List<Cell> cells);

    /** Many cells of a board with these rows, as a bit for each of its cells. */
    Fields area(String name, Collection<Cell> cells, List<String> rows);

    /** An object that holds what the action writes here. */
    Fields object(String name, Runnable content);

    /** A list with such an object for each value. */
    <T> Fields objects(String name, List<T> values, Consumer<T> content);

    /** Fields that are promised but do not apply. */
    Fields nulls(String... names);
}
