package dev.levelproof.remote;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.judge.loop.Request;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Mechanics;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.store.Postgres;
import dev.levelproof.store.database.Database;
import dev.levelproof.store.database.Location;
import java.util.List;
import org.junit.jupiter.api.Test;

class ExchangeTest {
    @Test
    void sharedMechanicsAreSentOnceAndFetchedOnce() {
        Postgres.require();
        Level level = Level.of(Game.SOKOBAN, List.of("#@$.#")).withMechanics(Mechanics.of("ice slides\n".repeat(1000)));
        WorkOrder order =
                new WorkOrder(1, 2, 3, new Request.Review(level, List.of()), Budget.ofEffort(1), Optimize.NONE);
        try (Postgres postgres = new Postgres()) {
            Database.use(Location.parse(postgres.url()), Database.Access.CREATE, database -> {
                Exchange manager = new Exchange(database, "1");
                Exchange worker = new Exchange(database, "1");
                for (int i = 0; i < 3; i++) {
                    manager.send(order);
                }
                assertThat(postgres.count("mechanics")).isOne();
                assertThat(postgres.count("int_channel_message where length(message_content) < 500"))
                        .isEqualTo(3);
                assertThat(worker.takeRequest()).contains(order);

                // As a prune does after the manager has been killed.
                database.jdbc().update("delete from mechanics");
                assertThat(worker.takeRequest()).contains(order);
                assertThat(new Exchange(database, "1").takeRequest()).isEmpty();
                return true;
            });
        }
    }
}
