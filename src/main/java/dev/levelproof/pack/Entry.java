package dev.levelproof.pack;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/** Something that may hold levels. */
sealed interface Entry {

    /** The name that results give as their {@code pack}. */
    String name();

    /**
     * A file or folder.
     *
     * @param given whether the user named it, rather than a folder holding it
     */
    record OnDisk(String name, Path path, boolean given) implements Entry {}

    /** Standard input or an archive member, {@code depth} archives deep. */
    record Streamed(String name, Opener opener, Expansion expansion, int depth) implements Entry {}

    /** What people do not see in a listing, and so do not mean. */
    record Hidden(String name) implements Entry {}

    /** Opens bytes no sooner than they are wanted, so that a failure is blamed on the right entry. */
    @FunctionalInterface
    interface Opener {
        InputStream open() throws IOException;
    }

    /** The member of an archive that is at this path inside it. */
    static Entry member(Streamed archive, String path, Opener opener) {
        String inside = path.replace('\\', '/');
        while (inside.startsWith("./")) {
            inside = inside.substring(2);
        }
        String name = archive.name() + "!" + inside;
        for (String part : inside.split("/", -1)) {
            if ((part.startsWith(".") && !part.equals("..")) || part.equals("__MACOSX")) {
                return new Hidden(name);
            }
        }
        return new Streamed(name, opener, archive.expansion(), archive.depth() + 1);
    }
}
