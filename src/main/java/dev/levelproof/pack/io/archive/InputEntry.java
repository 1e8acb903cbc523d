package dev.levelproof.pack.io.archive;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/** Something that may hold levels. */
public sealed interface InputEntry {

    /** The name that results give as their {@code pack}. */
    String name();

    /**
     * A file or folder.
     *
     * @param given whether the user named it, rather than a folder holding it
     */
    record OnDisk(String name, Path path, boolean given) implements InputEntry {}

    /** Standard input or an archive member, {@code depth} archives deep. */
    record Streamed(String name, Opener opener, UnpackBudget budget, int depth) implements InputEntry {}

    /** What people do not see in a listing, and so do not mean. */
    record Hidden(String name) implements InputEntry {}

    /** A link in an archive. If its target is {@code inside} the archive, that is read under its own name. */
    record Link(String name, String target, boolean inside) implements InputEntry {}

    /** Opens bytes no sooner than they are wanted, so that a failure is blamed on the right entry. */
    @FunctionalInterface
    interface Opener {
        InputStream open() throws IOException;
    }

    /** The member of an archive at this path, which is a link. */
    static InputEntry link(Streamed archive, String path, String target, boolean inside) {
        InputEntry member = member(archive, path, InputStream::nullInputStream);
        return member instanceof Hidden ? member : new Link(member.name(), target, inside);
    }

    /** The member of an archive that is at this path inside it. */
    static InputEntry member(Streamed archive, String path, Opener opener) {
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
        return new Streamed(name, opener, archive.budget(), archive.depth() + 1);
    }
}
