package dev.levelproof.cli;

import dev.levelproof.store.Postgres;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;

/** Runs the database commands on a PostgreSQL database of their own, in this JVM or in others. */
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
abstract class PostgresFixture extends StoreFixture {
    private final List<Child> children = new ArrayList<>();

    Postgres postgres;

    @BeforeAll
    static void requireServer() {
        Postgres.require();
    }

    @BeforeEach
    void makeDatabase() {
        postgres = new Postgres();
    }

    @AfterEach
    void leaveNothingBehind() {
        children.forEach(Child::close);
        postgres.close();
    }

    @Override
    public Invocation run(String command, Object... arguments) {
        return super.run(
                command,
                Stream.concat(Stream.of("--db", postgres.url()), Stream.of(arguments))
                        .toArray());
    }

    Child start(Object... arguments) throws IOException {
        return startWith(environment -> {}, arguments);
    }

    Child startWith(Consumer<Map<String, String>> environment, Object... arguments) throws IOException {
        Child child = new Child(folder, environment, arguments);
        children.add(child);
        return child;
    }
}
