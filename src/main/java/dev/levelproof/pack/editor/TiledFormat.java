package dev.levelproof.pack.editor;

import dev.levelproof.pack.draft.FileHead;
import dev.levelproof.pack.draft.InputFormat;
import dev.levelproof.pack.draft.LevelReader;
import dev.levelproof.pack.draft.PackContext;
import java.io.IOException;
import java.io.Reader;

/** The maps of the editor Tiled, in XML or JSON, and its tilesets, which are no packs. */
public final class TiledFormat implements InputFormat {
    @Override
    public boolean recognises(FileHead head) {
        if (head.startsWith("<")) {
            return head.contains("tilewidth") && (head.contains("<map") || head.contains("<tileset"));
        }
        if (!head.startsWith("{")) {
            return false;
        }
        boolean layers = head.contains("\"layers\"")
                && (head.contains("\"tilewidth\"")
                        || head.contains("\"compressionlevel\"")
                        || head.contains("\"infinite\""));
        return layers
                || head.contains("\"tiledversion\"")
                || head.contains("\"tilelayer\"")
                || head.ending().equals("tmj")
                || head.ending().equals("tsj");
    }

    @Override
    public LevelReader open(Reader text, PackContext pack) throws IOException {
        return TiledMap.open(text, pack);
    }
}
