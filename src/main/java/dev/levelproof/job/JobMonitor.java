package dev.levelproof.job;

import dev.levelproof.judge.loop.ProgressListener;
import dev.levelproof.judge.loop.ResultSink;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * Whoever follows a job, and may stop it.
 *
 * @param sink gets each result once its outcome is committed
 * @param stopping once it turns true, the job commits what is done and ends
 */
public record JobMonitor(
        ResultSink sink, ProgressListener progress, Consumer<String> messages, BooleanSupplier stopping) {}
