package dev.levelproof.job;

import dev.levelproof.judge.SearchInputs;
import dev.levelproof.judge.engine.Engines;
import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.engine.GameEngine;
import dev.levelproof.store.Digest;

/** Works out each level's key in the cache, in input order, and from those a digest of the whole input. */
final class CacheKeys {
    private final Optimize optimize;
    private final Digest.Builder keys = new Digest.Builder();
    private final Digest.Builder whole = new Digest.Builder();

    CacheKeys(Optimize optimize) {
        this.optimize = optimize;
    }

    /** By content, rules, options and what a par's search starts from, and never by place or title. */
    byte[] next(Level level) {
        GameEngine engine = Engines.of(level.game());
        SearchInputs.ofPar(level).forEach(keys::add);
        Digest key = keys.add(level.game().name())
                .add(engine.version())
                .add(optimize.name())
                .add(level.faults().isEmpty() ? engine.content(level) : "")
                .build();
        whole.add(level.source().pack()).add(key.fingerprint());
        return key.bytes();
    }

    /** Stands for all levels of all shards. It can be had once, after the last. */
    Digest input() {
        return whole.build();
    }
}
