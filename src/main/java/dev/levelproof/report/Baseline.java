package dev.levelproof.report;

import dev.levelproof.judge.engine.Fingerprint;
import dev.levelproof.judge.notes.Limit;
import dev.levelproof.judge.notes.Par;
import dev.levelproof.judge.notes.ParCheck;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Result;
import dev.levelproof.level.rule.FindingCap;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The findings that a team has accepted. A line holds pack, rule and the board's fingerprint, then the title for the
 * reader's sake, parted by tabs. So a finding stays accepted when its level moves within the pack or gets another
 * title, and counts again once the board is edited. Lines are sorted, which keeps the file easy to merge.
 */
public final class Baseline {
    private static final String HEADER =
            "# Levelproof baseline: pack, rule, board, title. Delete a line to withdraw it.";
    private static final int KEY_FIELDS = 3;

    private static final int MOST_LINES_NAMED = 10;

    private final Path file;
    private final PackPaths paths;

    /** By pack, rule and board, the numbers of the lines that say so. */
    private final Map<String, List<Integer>> accepted = new HashMap<>();

    private Baseline(Path file) {
        this.file = file;
        this.paths = new PackPaths(Objects.requireNonNull(file.toAbsolutePath().getParent()));
    }

    public static Baseline read(Path file) throws IOException {
        List<String> lines = Files.readAllLines(file);
        Baseline baseline = new Baseline(file);
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).replace("\uFEFF", "");
            List<String> fields = List.of(line.split("\t", -1));
            if (fields.size() >= KEY_FIELDS) {
                baseline.accepted
                        .computeIfAbsent(String.join("\t", fields.subList(0, KEY_FIELDS)), key -> new ArrayList<>())
                        .add(i + 1);
            } else if (!line.isBlank() && !line.startsWith("#")) {
                throw new IOException("line " + (i + 1) + " is not pack, rule and board, parted by tabs;"
                        + " mend it, or make the file again with --write-baseline");
            }
        }
        return baseline;
    }

    /** Lists the findings that the run's policy has accepted. Packs are named relative to the file's folder. */
    public static ResultWriter writer(Writer out, Path file) {
        Baseline baseline = new Baseline(file);
        List<String> lines = new ArrayList<>();
        return new ResultWriter() {
            @Override
            public void write(Result result) {
                String title =
                        Text.printable(Objects.requireNonNullElse(result.level().title(), ""));
                for (Finding finding : result.findings()) {
                    if (finding.excuse() == Finding.Excuse.BASELINE) {
                        String key = baseline.place(result.level(), finding) + boardOf(result.level(), finding);
                        lines.addAll(
                                Collections.nCopies(FindingCap.countOf(finding), (key + "\t" + title).stripTrailing()));
                    }
                }
            }

            @Override
            public void finish(Summary summary) throws IOException {
                Collections.sort(lines);
                out.write(HEADER + "\n");
                for (String line : lines) {
                    out.write(line + "\n");
                }
            }
        };
    }

    /**
     * Tells at the end of a run which lines accepted nothing. It speaks only of the rules that were checked, and of
     * the packs that were read or no longer exist.
     */
    public ResultWriter unusedLines(Predicate<String> ruleIsOn, Consumer<String> messages) {
        return new UnusedLines(ruleIsOn, messages);
    }

    /** A test for one run. In it each line accepts one finding, so that a second copy of an accepted level fails. */
    public BiPredicate<Level, Finding> newPass() {
        return new Pass();
    }

    /**
     * An impossible par is accepted with its figures, so that another one on the same board counts again. What was not
     * read has no board, and is known by its title or else its place, which says how much of a broken file is lost.
     * Nothing here may depend on the words of a message, which change between releases and may name a folder.
     */
    private static String boardOf(Level level, Finding finding) {
        if (level.rows().isEmpty()) {
            String name = level.title() == null ? "place " + level.source().index() : "title " + level.title();
            return HexFormat.of().toHexDigits(Fingerprint.of(level, List.of(name)));
        }
        if (!isAboutFigures(finding)) {
            return Fingerprint.of(level);
        }
        List<String> figures = Stream.concat(
                        Par.of(level).stream().map(par -> "par " + par.unit().count(par.length())),
                        Limit.of(level).stream()
                                .map(limit -> "limit " + limit.unit().count(limit.length())))
                .toList();
        return HexFormat.of().toHexDigits(Fingerprint.of(level, figures));
    }

    /** The key of the lines that may accept a finding without a board. Those that 0.2.0 wrote do not name its place. */
    private String keyWithoutBoard(Level level, Finding finding) {
        String exact = place(level, finding) + boardOf(level, finding);
        return accepted.containsKey(exact) ? exact : place(level, finding) + Fingerprint.of(level);
    }

    private static boolean isAboutFigures(Finding finding) {
        return finding.rule().equals(ParCheck.IMPOSSIBLE.id());
    }

    /** The fields before the fingerprint. */
    private String place(Level level, Finding finding) {
        return Text.printable(paths.relative(level.source().pack())) + "\t" + finding.rule() + "\t";
    }

    private final class UnusedLines implements ResultWriter {
        private final Predicate<String> ruleIsOn;
        private final Consumer<String> messages;
        private final Set<String> packs = new HashSet<>();
        private final Map<String, Integer> used = new HashMap<>();

        /** The keys of lines that accept a finding without a board but not its place, as those of 0.2.0 do. */
        private final Set<String> placeless = new HashSet<>();

        UnusedLines(Predicate<String> ruleIsOn, Consumer<String> messages) {
            this.ruleIsOn = ruleIsOn;
            this.messages = messages;
        }

        @Override
        public void write(Result result) {
            packs.add(result.level().source().pack());
            for (Finding finding : result.findings()) {
                if (finding.excuse() == Finding.Excuse.BASELINE) {
                    Level level = result.level();
                    String exact = place(level, finding) + boardOf(level, finding);
                    String key = level.rows().isEmpty() ? keyWithoutBoard(level, finding) : exact;
                    used.merge(key, FindingCap.countOf(finding), Integer::sum);
                    if (!key.equals(exact)) {
                        placeless.add(key);
                    }
                }
            }
        }

        @Override
        public void finish(Summary summary) {
            Set<String> read =
                    packs.stream().map(paths::relative).map(Text::printable).collect(Collectors.toSet());
            List<Integer> unused = new ArrayList<>();
            List<Integer> outdated = new ArrayList<>();
            accepted.forEach((key, lines) -> {
                String[] fields = key.split("\t", -1);
                if (placeless.contains(key)) {
                    outdated.addAll(lines.subList(0, Math.min(used.getOrDefault(key, 0), lines.size())));
                }
                if (ruleIsOn.test(fields[1]) && (read.contains(fields[0]) || paths.isGone(fields[0]))) {
                    unused.addAll(lines.subList(Math.min(used.getOrDefault(key, 0), lines.size()), lines.size()));
                }
            });
            tell(unused, "matched no finding", "delete what has been mended, or write the file again");
            tell(
                    outdated,
                    "from an earlier release accepted unread levels without saying which",
                    "check those findings, then write the file again");
        }

        private void tell(List<Integer> lines, String what, String remedy) {
            if (!lines.isEmpty()) {
                String named = lines.stream()
                        .sorted()
                        .limit(MOST_LINES_NAMED)
                        .map(String::valueOf)
                        .collect(Collectors.joining(", ", "", lines.size() > MOST_LINES_NAMED ? " and more" : ""));
                messages.accept(file + ": " + Text.count(lines.size(), "line") + " " + what + " (" + named + "); "
                        + remedy + " with --write-baseline");
            }
        }
    }

    private final class Pass implements BiPredicate<Level, Finding> {
        private final Map<String, Integer> used = new HashMap<>();

        // Findings come level by level, and a large board may have very many.
        private @Nullable Level latest;
        private String fingerprint = "";

        @Override
        public boolean test(Level level, Finding finding) {
            if (!level.equals(latest)) {
                latest = level;
                fingerprint = Fingerprint.of(level);
            }
            String key = level.rows().isEmpty()
                    ? keyWithoutBoard(level, finding)
                    : place(level, finding) + (isAboutFigures(finding) ? boardOf(level, finding) : fingerprint);
            int lines = accepted.getOrDefault(key, List.of()).size();
            return lines > 0 && used.merge(key, 1, Integer::sum) <= lines;
        }
    }
}
