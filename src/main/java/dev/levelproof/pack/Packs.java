package dev.levelproof.pack;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Where reading starts. */
public final class Packs {
    private Packs() {}

    /**
     * Opens files, folders and {@code -} (standard input) as one stream of levels.
     *
     * @param messages takes one-line remarks for the user, such as why a file was passed over
     * @throws PackException if a path does not exist or cannot be read
     */
    public static LevelStream open(
            List<String> paths, ReadOptions options, InputStream stdin, Consumer<String> messages) {
        List<String> files = new ArrayList<>();
        for (String path : paths) {
            if (path.equals("-")) {
                files.add(path);
                continue;
            }
            try (Stream<Path> found = Files.walk(Path.of(path))) {
                found.filter(Files::isRegularFile).map(Path::toString).sorted().forEach(files::add);
            } catch (IOException e) {
                throw new PackException(path + ": no such file or folder");
            }
        }
        return new LevelStream(files, options, stdin, messages);
    }
}
