package dev.levelproof.pack;

import dev.levelproof.pack.io.FileHead;
import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.LineReader;
import dev.levelproof.pack.io.TextInput;
import dev.levelproof.pack.read.InputFormat;
import dev.levelproof.pack.read.LevelReader;
import dev.levelproof.pack.read.NoPackException;
import dev.levelproof.pack.read.PackContext;
import java.io.IOException;
import java.util.regex.Pattern;

/**
 * The files of game engines, which are not read. A game has hundreds of them, so one is an error only if it shows a
 * level: by a tile map, the rows of a board, a list of boxes, or a name such as {@code Level3}. The rest are passed
 * over.
 */
enum EngineFormat implements InputFormat {
    UNITY("a Unity file"),
    GODOT("a Godot scene or resource"),
    PICO_8("a PICO-8 cartridge");

    private final String words;

    EngineFormat(String words) {
        this.words = words;
    }

    @Override
    public boolean recognises(FileHead head) {
        return switch (this) {
            case UNITY -> head.startsWith("%YAML") && head.contains("tag:unity3d.com");
            // Boards that stand in a resource as plain lines are read like any text.
            case GODOT ->
                (head.startsWith("[gd_scene") || head.startsWith("[gd_resource"))
                        && (!head.contains("###\n#")
                                || Signs.TILES.matcher(head.text()).find());
            case PICO_8 -> head.startsWith("pico-8 cartridge");
        };
    }

    @Override
    public LevelReader open(TextInput input, PackContext pack) throws IOException {
        if (this == PICO_8
                || Signs.NAME.matcher(FileNames.lastPart(pack.name())).find()
                || showsLevel(input)) {
            throw new IOException("it is " + words + ", which is not read; have a script of the game print its levels"
                    + " as JSON Lines into 'levelproof validate -', or list the file under exclude in levelproof.toml");
        }
        throw new NoPackException("it is " + words + ", which is not read; a script of the game can print levels as"
                + " JSON Lines into 'levelproof validate -'");
    }

    private static boolean showsLevel(TextInput input) throws IOException {
        LineReader lines = new LineReader(input.text());
        try {
            for (String line = lines.next(); line != null; line = lines.next()) {
                if (Signs.TILES.matcher(line).lookingAt()
                        || Signs.ROW.matcher(line).find()) {
                    return true;
                }
            }
            return false;
        } catch (LimitExceeded meshOrPicture) {
            return false;
        }
    }

    /** Stands apart so that other files do not wait for the patterns. */
    private static final class Signs {
        static final Pattern NAME = Pattern.compile("(?i)(?:level|lvl|stage|puzzle|map)[ _-]?\\d");
        static final Pattern TILES =
                Pattern.compile("(?im)^ {0,40}(?:(?:layer_\\d{1,4}/)?tile_(?:map_)?data = \\w{1,40}\\((?!\\s{0,9}\\))"
                        + "|\"cells\"|m_Tiles:$|_?(?:boxes|crates|(?:box|crate)_?positions)(?::$| = .{0,40}Vector))");
        static final Pattern ROW = Pattern.compile("#[#$*. _-]{0,253}[@$][#@$*. _-]{0,253}#");
    }
}
