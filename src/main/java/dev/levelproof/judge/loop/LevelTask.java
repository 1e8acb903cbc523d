package dev.levelproof.judge.loop;

import dev.levelproof.level.Level;

/**
 * A level that has entered the {@link JudgingLoop}.
 *
 * @param ordinal its place in the whole input, from 1
 * @param key what its outcome is cached under; empty where there is no cache
 */
@SuppressWarnings("ArrayRecordComponent") // Tasks are told apart by their ordinals.
public record LevelTask(long ordinal, Level level, byte[] key) {}
