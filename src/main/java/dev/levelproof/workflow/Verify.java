package dev.levelproof.workflow;

import dev.levelproof.certificate.CertificateChecker;
import dev.levelproof.certificate.Refusal;
import dev.levelproof.config.UsageException;
import dev.levelproof.judge.CertificateFolder;
import dev.levelproof.report.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks certificates against the boards that they hold. Nothing is solved. */
public final class Verify {
    private final Frontend frontend;
    private long refused;
    private long passedOver;

    public Verify(Frontend frontend) {
        this.frontend = frontend;
    }

    /**
     * Writes a line for each certificate that fails, and then the totals.
     *
     * @throws UsageException if a path cannot be read, or there is no certificate at all
     */
    public Conclusion run(List<Path> paths) throws IOException {
        List<Path> files =
                paths.stream().flatMap(path -> certificatesAt(path).stream()).toList();
        String others = passedOver == 0
                ? ""
                : " (" + Text.count(passedOver, "file") + " passed over: in a folder, only names that end in "
                        + CertificateFolder.ENDING + " count)";
        if (files.isEmpty()) {
            throw new UsageException(
                    "no certificate found" + others + "; solve and validate write them with --certificates DIR");
        }
        for (Path file : files) {
            check(file);
        }
        frontend.out()
                .write((refused == 0
                                ? "Passed: " + Text.count(files.size(), "certificate") + " verified"
                                : "Failed: " + Text.grouped(refused) + " of " + Text.count(files.size(), "certificate")
                                        + " refused")
                        + others + "\n");
        return Conclusion.failedIf(refused > 0);
    }

    private List<Path> certificatesAt(Path path) {
        try (Stream<Path> tree = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
            List<Path> files =
                    tree.filter(file -> !Files.isDirectory(file)).sorted().toList();
            List<Path> wanted = files.stream()
                    .filter(file -> file.equals(path)
                            || file.toString().toLowerCase(Locale.ROOT).endsWith(CertificateFolder.ENDING))
                    .toList();
            passedOver += files.size() - wanted.size();
            return wanted;
        } catch (IOException e) {
            throw new UsageException("cannot read " + path, e);
        } catch (UncheckedIOException e) {
            throw new UsageException("cannot read all of " + path, Objects.requireNonNull(e.getCause()));
        }
    }

    private void check(Path file) throws IOException {
        Refusal refusal = refusalOf(file);
        if (refusal != null) {
            refused++;
            frontend.out().write(Text.printable(file + ":" + refusal.line() + ": " + refusal.getMessage()) + "\n");
            frontend.out().flush();
        }
    }

    private static @Nullable Refusal refusalOf(Path file) {
        try {
            CertificateChecker.check(file);
            return null;
        } catch (Refusal refusal) {
            return refusal;
        } catch (IOException e) {
            throw new UsageException("cannot read " + file, e);
        }
    }
}
