package dev.levelproof.workflow.diff;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.levelproof.config.UsageException;
import dev.levelproof.report.diff.Snapshot;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.json.JsonMapper;

/** A side of a diff that is a file of {@code --format jsonl}. */
record ResultsSide(RereadablePath source) implements DiffSide {
    private static final Set<String> FIELDS_OF_A_RESULT = Set.of("pack", "verdict", "findings");

    /**
     * A game's levels may be JSON or JSON Lines too, so the fields of the first object decide. An empty {@code .jsonl}
     * file is the results of a shard without levels.
     */
    static boolean isFor(RereadablePath source) {
        if (!source.hasBytes()) {
            return false;
        }
        try (InputStream in = source.openBytes();
                JsonParser json = JsonMapper.shared().createParser(in)) {
            JsonToken first = json.nextToken();
            return first == null ? source.path().endsWith(".jsonl") : first == JsonToken.START_OBJECT && isResult(json);
        } catch (JacksonException noJson) {
            return false;
        } catch (IOException e) {
            throw source.unreadable(e);
        }
    }

    private static boolean isResult(JsonParser object) {
        Set<String> missing = new HashSet<>(FIELDS_OF_A_RESULT);
        for (String name = object.nextName(); name != null; name = object.nextName()) {
            if (missing.remove(name) && missing.isEmpty()) {
                return true;
            }
            object.nextToken();
            object.skipChildren();
        }
        return false;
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
