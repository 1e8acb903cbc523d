package dev.levelproof.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.levelproof.certificate.CertificateChecker;
import dev.levelproof.certificate.Refusal;
import dev.levelproof.judge.engine.Engines;
import dev.levelproof.level.Certification;
import dev.levelproof.level.Level;
import dev.levelproof.level.engine.SolveOptions;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gives lost levels their certificates, a file each. Threads and processes may share a folder. */
public final class CertificateFolder {
    public static final String ENDING = ".cert";

    private static final int LONGEST_SLUG = 32;
    private static final int HASH_BYTES = 12;

    private final Path folder;
    private final BiFunction<Level, SolveOptions, Optional<String>> prover;

    /** The folder's fault, not a level's or Levelproof's. It ends the run. */
    public static final class Unwritable extends UncheckedIOException {
        private static final long serialVersionUID = 1;

        Unwritable(Path path, IOException cause) {
            super("cannot write " + path, cause);
        }
    }

    /** Makes the folder, so that one that cannot be had is refused before any work is done. */
    public CertificateFolder(Path folder) {
        this(folder, (level, options) -> Engines.of(level.game()).certify(level, options));
    }

    CertificateFolder(Path folder, BiFunction<Level, SolveOptions, Optional<String>> prover) {
        this.folder = folder;
        this.prover = prover;
        try {
            if (!Files.isWritable(Files.isDirectory(folder) ? folder : Files.createDirectories(folder))) {
                throw new AccessDeniedException(folder.toString());
            }
        } catch (IOException e) {
            throw new Unwritable(folder, e);
        }
    }

    /** Checking costs less than proving, so a certificate that is there and holds is kept. */
    public Certification certify(Level level, SolveOptions options) {
        Path file = folder.resolve(nameOf(level));
        if (!proves(file, level)) {
            Optional<String> text = prover.apply(level, options);
            if (text.isEmpty()) {
                return new Certification(null);
            }
            write(file, text.get());
        }
        return certificationOf(level);
    }

    /** For a level whose file is known to hold. */
    public Certification certificationOf(Level level) {
        return new Certification(folder.resolve(nameOf(level)).toString().replace(File.separatorChar, '/'));
    }

    /** The SHA-256 of what stands under the name of a level's certificate; empty if that is no file to be read. */
    public String hashOfFile(Level level) {
        Path file = folder.resolve(nameOf(level));
        if (!Files.isRegularFile(file)) {
            return "";
        }
        MessageDigest sha = sha256();
        try {
            Files.copy(file, new DigestOutputStream(OutputStream.nullOutputStream(), sha));
            return HexFormat.of().formatHex(sha.digest());
        } catch (IOException toBeReplaced) {
            return "";
        }
    }

    /**
     * The pack's and the level's names, for a reader, and a hash of the board and its rules, which alone keeps names
     * apart. The level's place has no part in it. It is lower-case ASCII, so every file system takes it as it is.
     */
    static String nameOf(Level level) {
        String pack = level.source().pack().replaceAll("(?s)^.*[/!]|\\.\\w+$", "");
        String name = Optional.ofNullable(level.id()).orElse(Objects.requireNonNullElse(level.title(), ""));
        return Stream.of(slugOf(pack), slugOf(name), hashOf(level))
                        .filter(part -> !part.isEmpty())
                        .collect(Collectors.joining("-"))
                + ENDING;
    }

    private static String slugOf(String text) {
        String slug = Normalizer.normalize(text, Normalizer.Form.NFKD)
                .replaceAll("\\p{M}", "")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", "-");
        return slug.substring(0, Math.min(slug.length(), LONGEST_SLUG)).replaceAll("^-|-$", "");
    }

    private static String hashOf(Level level) {
        List<String> rules = Engines.of(level.game()).ruleLines(level);
        String content =
                String.join("\0", level.game().id(), String.join("\n", level.rows()), String.join("\n", rules));
        return HexFormat.of().formatHex(sha256().digest(content.getBytes(UTF_8)), 0, HASH_BYTES);
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    private static boolean proves(Path file, Level level) {
        try {
            if (!Files.isRegularFile(file) || !holdsBoard(file, level)) {
                return false;
            }
            CertificateChecker.check(file);
            return true;
        } catch (IOException | UncheckedIOException | Refusal toBeReplaced) {
            return false;
        }
    }

    /** The third line of a certificate counts the rows, which follow it. */
    private static boolean holdsBoard(Path file, Level level) throws IOException {
        int height = level.rows().size();
        try (BufferedReader text = Files.newBufferedReader(file, StandardCharsets.ISO_8859_1)) {
            List<String> lines = text.lines().skip(2).limit(height + 1L).toList();
            return lines.indexOf("board " + height) == 0
                    && flush(lines.subList(1, lines.size())).equals(flush(level.rows()));
        }
    }

    private static String flush(List<String> rows) {
        return String.join("\n", rows).stripIndent();
    }

    private void write(Path file, String text) {
        Path draft = folder.resolve("." + UUID.randomUUID() + ".part");
        try {
            try {
                Files.move(Files.writeString(draft, text), file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw new Unwritable(file, e);
        }
    }
}
