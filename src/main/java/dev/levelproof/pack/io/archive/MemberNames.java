package dev.levelproof.pack.io.archive;

import java.util.HashSet;
import java.util.Set;
import org.apache.commons.io.FilenameUtils;

/** The files and folders of an archive, by which to tell whether a link leads to one of them. */
final class MemberNames {
    /** Past so many, a link that stays inside the archive is trusted. */
    private static final int MOST = 100_000;

    private final Set<String> paths = new HashSet<>();

    void add(String member) {
        String path = FilenameUtils.normalizeNoEndSeparator(member.replace('\0', ' '), true);
        while (path != null && paths.size() < MOST && paths.add(path)) {
            path = path.substring(0, Math.max(path.lastIndexOf('/'), 0));
        }
    }

    /** {@code target} is relative to the folder of the link. */
    boolean holdTargetOf(String link, String target) {
        if (target.startsWith("/") || (link + target).indexOf(0) >= 0) {
            return false;
        }
        String path =
                FilenameUtils.normalizeNoEndSeparator(link.substring(0, link.lastIndexOf('/') + 1) + target, true);
        return path != null && (paths.size() >= MOST || paths.contains(path));
    }
}
