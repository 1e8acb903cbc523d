package dev.levelproof.judge;

import dev.levelproof.level.Level;

/**
 * One machine's share of the levels. A board always falls to the same shard, wherever it stands, so each shard's
 * cache stays warm when levels are inserted or moved.
 *
 * @param index from 1
 */
public record Shard(int index, int count) {
    public static final Shard WHOLE = new Shard(1, 1);

    public Shard {
        if (index < 1 || index > count) {
            throw new IllegalArgumentException(
                    "shards are numbered from 1 to N, so there is no " + index + "/" + count);
        }
    }

    public boolean holds(Level level) {
        if (count == 1) {
            return true;
        }
        // Java specifies the hash of a list of strings, so every machine agrees. Multiplying spreads similar boards.
        long spread = (level.rows().hashCode() * 0x9E3779B97F4A7C15L) >>> 32;
        return (spread * count) >>> 32 == index - 1;
    }

    @Override
    public String toString() {
        return index + "/" + count;
    }
}
