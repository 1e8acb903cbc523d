package dev.levelproof.report.html;

import static dev.levelproof.report.html.RunInMemory.placed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.levelproof.level.FailOn;
import dev.levelproof.report.html.RunView.Change;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What can be checked without a browser: the files, and how one report takes the place of another. */
final class HtmlReportTest {
    private static final RunInMemory SMALL = RunInMemory.of(List.of(placed(Samples.CORRIDOR, "a.sok", 1, "First")));
    private static final RunInMemory LARGE = Samples.thousands(1);

    @TempDir
    Path out;

    @Test
    void aSmallReportIsOneFileThatRefersToNothingElse() throws IOException {
        Path page = HtmlReport.write(SMALL, out.resolve("new/folder"));

        assertThat(files()).containsOnlyKeys("new/folder/index.html");
        assertThat(page).content().contains("Passed", "First").doesNotContainPattern("(src|href)=\"(?!#|data:)");
    }

    @Test
    void usersTextIsNeverMarkup() throws IOException {
        String text = Samples.MARKUP;
        RunInMemory run = RunInMemory.of(List.of(placed(Samples.CORNERED, text, 1, text)))
                .after(
                        List.of(new Change(Change.Kind.BROKEN, text, 1, 10, text, text, List.of(), List.of())),
                        List.of());

        assertThat(HtmlReport.write(run, out)).content().contains("onerror").doesNotContain("<img", "<!--");
    }

    @Test
    void levelsWithoutAResultDoNotVanish() throws IOException {
        RunInMemory run = new RunInMemory(1, 2, SMALL.results(), false, FailOn.ERROR, List.of(), List.of(), Map.of());

        assertThat(HtmlReport.write(run, out)).content().contains("left 2 more levels without a result");
    }

    @Test
    void thePageDoesNotGrowWithTheNumberOfChanges() throws IOException {
        Change added = new Change(Change.Kind.ADDED, "a.sok", 1, 10, "Newcomer", "", List.of(), List.of());

        String page = Files.readString(HtmlReport.write(SMALL.after(Collections.nCopies(5000, added), List.of()), out));

        assertThat(page).contains("5,000 added", "and 4,900 more");
        assertThat(page.split("Newcomer")).hasSize(101);
    }

    @Test
    void theOldReportStaysWholeUntilTheNewOneIsAndIfItFails() throws IOException {
        HtmlReport.write(LARGE, out);
        Map<String, String> before = files();
        AtomicReference<Map<String, String>> midway = new AtomicReference<>();
        RunInMemory failing = RunInMemory.of(
                1000,
                i -> {
                    if (i == 900) {
                        midway.set(files());
                        throw new IllegalStateException("the database is gone");
                    }
                    return placed(Samples.CORRIDOR, "other.sok", i + 1, "Other");
                },
                true);

        assertThatThrownBy(() -> HtmlReport.write(failing, out)).hasMessage("the database is gone");

        assertThat(midway.get()).containsAllEntriesOf(before).hasSizeGreaterThan(before.size());
        assertThat(files()).isEqualTo(before);
    }

    @Test
    void aNewReportRemovesOnlyWhatEarlierReportsLeft() throws IOException {
        HtmlReport.write(LARGE, out);
        Map<String, String> others = Map.of(
                "levelproof.mv.db", "database",
                "levels-1.js", "mine",
                "levelproof-report-notes/levels-1.js", "mine",
                "levelproof-report-0123456789abcdef/notes.txt", "mine");
        for (Map.Entry<String, String> other : others.entrySet()) {
            create(other.getKey(), other.getValue());
        }
        create("levelproof-report-0123456789abcdef/levels-1.js", "left by a process that was killed");
        create(".levelproof-report.draft", "left by a process that was killed");

        HtmlReport.write(SMALL, out);

        Map<String, String> after = files();
        assertThat(after.remove("index.html")).contains("First");
        assertThat(after).isEqualTo(others);
        assertThat(out.toFile().listFiles(File::isDirectory)).hasSize(2);
    }

    @Test
    void aPageThatCannotBeReplacedIsAnErrorThatLeavesNothingBehind() throws IOException {
        create("index.html/mine.txt", "mine");

        assertThatThrownBy(() -> HtmlReport.write(LARGE, out))
                .isInstanceOf(IOException.class)
                .hasMessageContaining("index.html");

        assertThat(files()).containsOnlyKeys("index.html/mine.txt");
    }

    private void create(String name, String content) throws IOException {
        Files.createDirectories(out.resolve(name).getParent());
        Files.writeString(out.resolve(name), content);
    }

    /** Every file under the folder but the lock, with its content. */
    private Map<String, String> files() {
        Map<String, String> files = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(out)) {
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                if (!file.toString().endsWith(".lock")) {
                    files.put(out.relativize(file).toString().replace('\\', '/'), Files.readString(file));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return files;
    }
}
