package dev.levelproof.pack.io.archive;

import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.io.PeekedStream;
import dev.levelproof.pack.io.TextInput;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Opens the files that packs refer to, such as tilesets. A pack's name says where it is, so a file is found beside it
 * on disk and in an archive alike.
 */
public final class ReferredFiles {
    /** Members with these endings are kept as a search passes them, since an archive is slow to search again. */
    private static final Pattern LIKELY = Pattern.compile("(?i).*\\.(?:tsx|tsj|tx|tj|ldtkl?|tiled-project)");

    private static final int MOST_FOLDERS_UP = 3;

    /** By a folder and an ending, the files with that ending in its subfolders. */
    private final Map<Path, List<Path>> below = new HashMap<>();

    /** The members of one archive by name; empty for a name that is not in it. */
    private final Map<String, Optional<byte[]>> kept = new HashMap<>();

    private final Map<Path, byte[]> drafts = new HashMap<>();
    private String keptArchive = "";
    private long keptBytes;
    private String lastSearch = "";
    private List<String> lastFound = List.of();
    private Consumer<Path> listener = file -> {};

    /** Has each file on disk announced before it is opened, also one that turns out to be missing. */
    public void listen(Consumer<Path> listener) {
        this.listener = listener;
    }

    /** Has these bytes stand for a file on disk, given by its real path. */
    public void readInstead(Path file, byte[] content) {
        drafts.put(file, content);
    }

    /** The file at a relative path from a pack, or {@code null} if there is none. */
    public @Nullable TextInput open(String pack, String relative) throws IOException {
        try {
            Path step = Path.of(relative.replace('\\', '/'));
            if (step.getRoot() != null || pack.equals("-")) {
                return null;
            }
            int end = endOfFile(pack);
            if (end == pack.length()) {
                Path file = Path.of(pack).resolveSibling(step);
                listener.accept(file);
                if (!Files.isRegularFile(file)) {
                    return null;
                }
                byte[] draft = drafts.isEmpty() ? null : drafts.get(file.toRealPath());
                return draft == null
                        ? TextInput.open(file)
                        : new TextInput(
                                file.toString(), new PeekedStream(new ByteArrayInputStream(draft), false), null);
            }
            int inside = pack.lastIndexOf('!') + 1;
            Path member = Path.of(pack.substring(inside)).resolveSibling(step).normalize();
            String name = pack.substring(0, inside) + member.toString().replace('\\', '/');
            byte[] bytes = member(pack.substring(0, end), name);
            return bytes == null
                    ? null
                    : new TextInput(name, new PeekedStream(new ByteArrayInputStream(bytes), false), null);
        } catch (InvalidPathException e) {
            return null;
        }
    }

    /**
     * The files with an ending in the nearest folder, from a pack's own upwards, that has any. The search ends at the
     * root of a repository or archive. The paths are relative to the pack.
     */
    public List<String> nearest(String pack, String ending) throws IOException {
        if (pack.equals("-")) {
            return List.of();
        }
        if (endOfFile(pack) < pack.length()) {
            List<String> above = inArchive(pack, ending).stream()
                    .filter(path -> path.matches("(?:\\.\\./)*+[^/]++"))
                    .toList();
            int fewest =
                    above.stream().mapToInt(path -> path.lastIndexOf('/')).min().orElse(0);
            return above.stream()
                    .filter(path -> path.lastIndexOf('/') == fewest)
                    .toList();
        }
        Path start = Path.of(pack).toAbsolutePath().normalize().getParent();
        String search = start + "/*" + ending;
        if (!search.equals(lastSearch)) {
            List<String> found = new ArrayList<>();
            String up = "";
            for (Path folder = start; folder != null && found.isEmpty(); up += "../") {
                if (Files.isDirectory(folder) && Files.isReadable(folder)) {
                    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*" + ending)) {
                        for (Path file : files) {
                            found.add(up + file.getFileName());
                        }
                    }
                }
                folder = Files.exists(folder.resolve(".git")) ? null : folder.getParent();
            }
            lastFound = found.stream().sorted().toList();
            lastSearch = search;
        }
        return lastFound;
    }

    /**
     * The files with an ending anywhere in a pack's archive, or on disk in the folders beside the pack's own and beside
     * the two above it, within the repository. The paths are relative to the pack.
     */
    public List<String> nearby(String pack, String ending) throws IOException {
        if (pack.equals("-")) {
            return List.of();
        }
        if (endOfFile(pack) < pack.length()) {
            return inArchive(pack, ending);
        }
        List<String> found = new ArrayList<>();
        Path start = Objects.requireNonNull(
                Path.of(pack).toAbsolutePath().normalize().getParent());
        Path folder = start;
        for (int up = 0; folder != null && up <= MOST_FOLDERS_UP; up++) {
            below.computeIfAbsent(folder.resolve(ending), ReferredFiles::inSubfolders)
                    .forEach(file -> found.add(start.relativize(file).toString()));
            folder = Files.exists(folder.resolve(".git")) ? null : folder.getParent();
        }
        return found;
    }

    /** {@code search} is a folder and an ending. What cannot be listed holds nothing. */
    private static List<Path> inSubfolders(Path search) {
        String ending = String.valueOf(search.getFileName());
        return listed(Objects.requireNonNull(search.getParent()).toFile())
                .flatMap(ReferredFiles::listed)
                .filter(file -> file.getName().endsWith(ending))
                .map(File::toPath)
                .sorted()
                .toList();
    }

    private static Stream<File> listed(File folder) {
        return Stream.ofNullable(folder.listFiles()).flatMap(Stream::of);
    }

    /** A search for a member that is not there passes all the others, and keeps the likely ones. */
    private List<String> inArchive(String pack, String ending) throws IOException {
        int inside = pack.lastIndexOf('!') + 1;
        String archive = pack.substring(0, inside);
        String search = archive + "*" + ending;
        if (!search.equals(lastSearch)) {
            member(pack.substring(0, endOfFile(pack)), search);
            lastFound = kept.keySet().stream()
                    .filter(name -> name.startsWith(archive) && name.endsWith(ending) && !name.equals(search))
                    .map(name -> name.substring(inside))
                    .sorted()
                    .toList();
            lastSearch = search;
        }
        try {
            Path start = Path.of("/", pack.substring(inside)).resolve("..").normalize();
            return lastFound.stream()
                    .map(name -> start.relativize(Path.of("/", name).normalize())
                            .toString()
                            .replace('\\', '/'))
                    .toList();
        } catch (InvalidPathException e) {
            return List.of();
        }
    }

    /** Where the part of a name ends that is a file on disk. A {@code !} may also be part of a file's own name. */
    private static int endOfFile(String pack) {
        for (int at = pack.indexOf('!'); at >= 0; at = pack.indexOf('!', at + 1)) {
            if (Files.isRegularFile(Path.of(pack.substring(0, at)))) {
                return at;
            }
        }
        return pack.length();
    }

    private byte @Nullable [] member(String archive, String name) throws IOException {
        if (!archive.equals(keptArchive) || (!kept.containsKey(name) && keptBytes > Limits.ZIP_IN_MEMORY / 2)) {
            kept.clear();
            keptBytes = 0;
            keptArchive = archive;
        }
        if (!kept.containsKey(name)) {
            Path file = Path.of(archive);
            UnpackBudget budget = new UnpackBudget();
            search(new InputEntry.Streamed(archive, () -> budget.earning(Files.newInputStream(file)), budget, 0), name);
            kept.putIfAbsent(name, Optional.empty());
            keptBytes += name.length();
        }
        return kept.getOrDefault(name, Optional.empty()).orElse(null);
    }

    private void search(InputEntry.Streamed archive, String wanted) throws IOException {
        if (archive.depth() >= Limits.ARCHIVE_DEPTH) {
            return;
        }
        try (PeekedStream in = new PeekedStream(archive.opener().open(), false)) {
            FileKind kind = FileKind.of(in.head());
            if (kind == FileKind.GZIP || kind == FileKind.BZIP2) {
                InputEntry.Opener content = () -> archive.budget().spending(Decompression.open(kind, in));
                search(new InputEntry.Streamed(archive.name(), content, archive.budget(), archive.depth() + 1), wanted);
            } else if (kind == FileKind.TAR) {
                searchMembers(new TarMembers(archive, in), wanted);
            } else if (kind == FileKind.ZIP) {
                searchMembers(
                        archive.depth() == 0
                                ? ZipMembers.ofFile(archive, Path.of(archive.name()))
                                : ZipMembers.ofStream(archive, in),
                        wanted);
            }
        }
    }

    private void searchMembers(Listing members, String wanted) throws IOException {
        try (members) {
            for (InputEntry entry = members.next(); entry != null; entry = members.next()) {
                if (!(entry instanceof InputEntry.Streamed member)) {
                    continue;
                }
                if (wanted.startsWith(member.name() + "!")) {
                    search(member, wanted);
                } else if (member.name().equals(wanted)
                        || (keptBytes < Limits.ZIP_IN_MEMORY / 4
                                && !kept.containsKey(member.name())
                                && LIKELY.matcher(member.name()).matches())) {
                    keep(member, wanted);
                }
            }
        }
    }

    private void keep(InputEntry.Streamed member, String wanted) throws IOException {
        int most = Limits.ZIP_IN_MEMORY / 2;
        try (InputStream in = member.opener().open()) {
            byte[] bytes = in.readNBytes(most + 1);
            if (bytes.length > most) {
                throw new LimitExceeded("a file that a map refers to may have " + (most >> 20)
                        + " MiB at most in an archive; unpack it first");
            }
            kept.put(member.name(), Optional.of(bytes));
            keptBytes += bytes.length + member.name().length();
        } catch (IOException e) {
            // Any other member is reported when its own turn comes.
            if (member.name().equals(wanted)) {
                throw e;
            }
        }
    }
}
