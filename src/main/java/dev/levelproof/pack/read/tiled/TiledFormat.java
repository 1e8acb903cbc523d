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
        if (head.startsWith("[")) {
            return head.contains("\"layers\"")
                    && (head.contains("\"compressionlevel\"")
                            || (head.contains("\"tilelayer\"") && head.contains("\"tilewidth\"")));
        }
        if (!head.startsWith("{")) {
            return isScript(head);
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

    /** Whether this is a map as Tiled exports it to JavaScript or Lua. */
    private static boolean isScript(FileHead head) {
        return (head.startsWith("(function") && head.contains("TileMaps[name]"))
                || (head.startsWith("return")
                        && head.contains("tiledversion")
                        && head.contains("orientation")
                        && head.contains("layers"));
    }

    @Override
    public LayeredReader open(TextInput input, PackContext pack) throws IOException {
        if (isScript(pack.head())) {
            throw new IOException("it is a map that Tiled exported as a script; give the map's .tmx or .tmj file, and"
                    + " list this one under exclude");
        }
        return TiledMap.open(input, pack);
    }
}
