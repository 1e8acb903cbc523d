package dev.levelproof.pack.read.tiled;

import dev.levelproof.pack.io.FileHead;
import dev.levelproof.pack.io.TextInput;
import dev.levelproof.pack.read.InputFormat;
import dev.levelproof.pack.read.PackContext;
import dev.levelproof.pack.read.layered.LayeredReader;
import java.io.IOException;

/** The maps of the editor Tiled, in XML or JSON, and its tilesets and templates, which are no packs. */
public final class TiledFormat implements InputFormat {
    @Override
    public boolean recognises(FileHead head) {
        if (head.startsWith("<")) {
            return head.ending().equals("tmx")
                    || (head.ending().equals("tx") && head.contains("<template"))
                    || (head.contains("tilewidth") && (head.contains("<map") || head.contains("<tileset")));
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
                || head.ending().equals("tsj")
                || head.ending().equals("tj");
    }

    @Override
    public LayeredReader open(TextInput input, PackContext pack) throws IOException {
        return TiledMap.open(input, pack);
    }
}
