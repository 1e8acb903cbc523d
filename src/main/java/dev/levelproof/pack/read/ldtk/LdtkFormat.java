package dev.levelproof.pack.read.ldtk;

import dev.levelproof.pack.io.FileHead;
import dev.levelproof.pack.io.TextInput;
import dev.levelproof.pack.read.InputFormat;
import dev.levelproof.pack.read.NoPackException;
import dev.levelproof.pack.read.PackContext;
import dev.levelproof.pack.read.layered.LayeredReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** The projects of the editor LDtk, and the files in which a project may keep its levels. */
public final class LdtkFormat implements InputFormat {
    /** LDtk names a backup's folder after the project's id and the time, and once gave backups an ending instead. */
    private static final Pattern BACKUP =
            Pattern.compile("(?:(?:^|[/!])backups/[^/]*|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})"
                    + "_\\d{4}-\\d\\d-\\d\\d_\\d\\d-\\d\\d-\\d\\d[^/]*/|\\.(?:backup|crash)\\.ldtk$");

    @Override
    public boolean recognises(FileHead head) {
        return head.startsWith("{")
                && (head.ending().startsWith("ldtk")
                        || head.contains("\"LDtk Project JSON\"")
                        || head.contains("\"layerInstances\"")
                        || (head.contains("\"jsonVersion\"") && head.contains("\"defs\"")));
    }

    @Override
    public LayeredReader open(TextInput input, PackContext pack) throws IOException {
        if (BACKUP.matcher(pack.name()).find()) {
            throw new NoPackException("it is a backup that LDtk made");
        }
        if (!pack.head().ending().equals("ldtkl")) {
            return new LdtkProject(input.text(), pack);
        }
        String project = folderOf(pack) + ".ldtk";
        try (TextInput found = pack.openReferred("../" + project)) {
            if (found != null) {
                throw new NoPackException("it is a level of " + project + ", and is read as part of that");
            }
        }
        throw new IOException("it is one level of an LDtk project, whose .ldtk file names its values; give that file");
    }

    /** The name of the folder that holds a level's file, which LDtk names after the project. */
    private static String folderOf(PackContext pack) {
        Path file = pack.fileBeside(pack.name().substring(pack.name().lastIndexOf('/') + 1));
        String path =
                file == null ? pack.name() : file.toAbsolutePath().normalize().toString();
        String[] parts = path.split(file == null ? "[/!]" : "[/\\\\]", -1);
        return parts.length < 2 ? "" : parts[parts.length - 2];
    }
}
