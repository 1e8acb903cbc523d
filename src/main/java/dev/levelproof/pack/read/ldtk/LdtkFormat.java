package dev.levelproof.pack.read.ldtk;

import dev.levelproof.pack.io.FileHead;
import dev.levelproof.pack.io.TextInput;
import dev.levelproof.pack.read.InputFormat;
import dev.levelproof.pack.read.LevelReader;
import dev.levelproof.pack.read.NoPackException;
import dev.levelproof.pack.read.PackContext;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;

/** The projects of the editor LDtk, and the files in which a project may keep its levels. */
public final class LdtkFormat implements InputFormat {
    @Override
    public boolean recognises(FileHead head) {
        return head.startsWith("{")
                && (head.ending().startsWith("ldtk")
                        || head.contains("\"LDtk Project JSON\"")
                        || head.contains("\"layerInstances\"")
                        || (head.contains("\"jsonVersion\"") && head.contains("\"defs\"")));
    }

    @Override
    public LevelReader open(TextInput input, PackContext pack) throws IOException {
        if (!pack.head().ending().equals("ldtkl")) {
            return new LdtkProject(input.text(), pack);
        }
        // LDtk names the folder of these files after their project.
        Path folder = Objects.requireNonNullElse(
                        pack.fileBeside(pack.name().substring(pack.name().lastIndexOf('/') + 1)), Path.of(""))
                .toAbsolutePath()
                .normalize()
                .getParent();
        if (folder != null && pack.fileBeside("../" + folder.getFileName() + ".ldtk") != null) {
            throw new NoPackException(
                    "it is a level of " + folder.getFileName() + ".ldtk, and is read as part of that");
        }
        throw new IOException("it is one level of an LDtk project, whose .ldtk file names its values; give that file");
    }
}
