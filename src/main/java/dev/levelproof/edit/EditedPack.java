package dev.levelproof.edit;

import java.util.Map;

/** What the files of a pack should hold after its edits. */
public final class EditedPack {
    final byte[] bytes;

    /** The files that the pack refers to and that change with it, such as the levels of an LDtk project. */
    final Map<FileVersion, byte[]> referred;

    EditedPack(byte[] bytes, Map<FileVersion, byte[]> referred) {
        this.bytes = bytes;
        this.referred = referred;
    }

    EditedPack(byte[] bytes) {
        this(bytes, Map.of());
    }
}
