package dev.levelproof.workflow;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.levelproof.config.UsageException;
import dev.levelproof.report.diff.Snapshot;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A side of a diff that is a file of {@code --format jsonl}. */
record ResultsSide(RereadablePath source) implements DiffSide {
    private static final Pattern START = Pattern.compile("\uFEFF?\\s*\\{\\s*\"");
    private static final int SNIFFED_BYTES = 64;

    static boolean isFor(RereadablePath source) {
        if (!source.hasBytes()) {
            return false;
        }
        try (InputStream in = source.openBytes()) {
            String start = new String(in.readNBytes(SNIFFED_BYTES), UTF_8);
            return source.path().endsWith(".jsonl") || START.matcher(start).lookingAt();
        } catch (IOException e) {
            throw source.unreadable(e);
        }
    }

    @Override
    public List<Snapshot> all() {
        List<Snapshot> results = new ArrayList<>();
        int number = 0;
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(source.openBytes(), UTF_8))) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                number++;
                if (!line.isBlank()) {
                    results.add(Snapshot.parse(line.startsWith("\uFEFF") ? line.substring(1) : line));
                }
            }
            return results;
        } catch (IllegalArgumentException e) {
            throw new UsageException(
                    source.path() + ":" + number + ": this is no result of --format jsonl: " + e.getMessage());
        } catch (IOException e) {
            throw source.unreadable(e);
        }
    }
}
