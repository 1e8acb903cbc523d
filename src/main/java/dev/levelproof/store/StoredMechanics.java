package dev.levelproof.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.levelproof.level.Mechanics;
import dev.levelproof.store.database.Database;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The {@link Mechanics} of a database. Each is stored once, however many levels and runs refer to it. */
public final class StoredMechanics {
    private final Database database;

    public StoredMechanics(Database database) {
        this.database = database;
    }

    /** Stores a text unless it is there. It stays until a prune finds that no stored result refers to it. */
    public void add(Mechanics mechanics) {
        if (database.ids("select 1 from mechanics where hash = ?", mechanics.hash())
                .isEmpty()) {
            database.jdbc()
                    .update(
                            "insert into mechanics (hash, content) values (?, ?)",
                            mechanics.hash(),
                            mechanics.text().getBytes(UTF_8));
        }
    }

    /** Null if there is none with this hash, or its text is damaged. */
    public @Nullable Mechanics find(String hash) {
        return byHash("select content from mechanics where hash = ?", hash).get(hash);
    }

    void addToSection(long sectionId, Collection<Mechanics> used) {
        for (Mechanics mechanics : used) {
            add(mechanics);
            database.jdbc()
                    .update(
                            "insert into section_mechanics (section_id, hash) values (?, ?)",
                            sectionId,
                            mechanics.hash());
        }
    }

    Map<String, Mechanics> ofSection(long sectionId) {
        String sql = "select m.content from section_mechanics s join mechanics m on m.hash = s.hash"
                + " where s.section_id = ?";
        return database.hasMechanics() ? byHash(sql, sectionId) : Map.of();
    }

    void deleteUnused() {
        database.jdbc().update("delete from mechanics where hash not in (select hash from section_mechanics)");
    }

    /** Each text is hashed anew, so that a damaged one is missed and never believed. */
    private Map<String, Mechanics> byHash(String sql, Object key) {
        Map<String, Mechanics> found = new HashMap<>();
        database.read(sql, (row, number) -> Mechanics.of(new String(row.getBytes(1), UTF_8)), key)
                .forEach(mechanics -> found.put(mechanics.hash(), mechanics));
        return found;
    }
}
