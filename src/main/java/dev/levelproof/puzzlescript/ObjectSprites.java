package dev.levelproof.puzzlescript;

import dev.levelproof.level.engine.Sprite;
import dev.levelproof.puzzlescript.model.Cast;
import dev.levelproof.puzzlescript.model.GameObject;
import java.util.List;
import java.util.stream.IntStream;

/** The pictures of a game's objects, as whole squares with their colours in numbers. */
final class ObjectSprites {
    private static final int SIZE = 5;

    private ObjectSprites() {}

    /** In the order of the objects' ids. */
    static List<Sprite> of(Cast cast) {
        return cast.objects().stream().map(ObjectSprites::of).toList();
    }

    private static Sprite of(GameObject object) {
        return new Sprite(
                object.name(),
                object.colours().stream().limit(10).map(ObjectSprites::argb).toList(),
                IntStream.range(0, SIZE).mapToObj(y -> row(object.sprite(), y)).toList());
    }

    /** An object without a sprite is a square of its first colour, and what a sprite leaves out is clear. */
    private static String row(List<String> sprite, int y) {
        String drawn = sprite.isEmpty() ? "0".repeat(SIZE) : y < sprite.size() ? sprite.get(y) : "";
        return drawn + ".".repeat(SIZE - drawn.length());
    }

    /** Of "transparent", or of #rgb, #rgba, #rrggbb or #rrggbbaa. */
    private static int argb(String colour) {
        if (!colour.startsWith("#")) {
            return 0;
        }
        String digits = colour.substring(1);
        String pairs = digits.length() <= 4 ? digits.replaceAll("\\w", "$0$0") : digits;
        return Integer.rotateRight(Integer.parseUnsignedInt(pairs.length() == 6 ? pairs + "ff" : pairs, 16), 8);
    }
}
