package dev.levelproof.pack.read.tiled;

import dev.levelproof.pack.parse.value.Value;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Base64;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;

/** Decodes the cells of a Tiled layer: a list, CSV, or base64 that zlib or gzip may have packed. */
final class TileIds {
    private TileIds() {}

    /** The {@code count} global tile ids of a layer, or of a chunk of it, with their flip bits. */
    static long[] of(Value layer, Value chunk, int count) throws IOException {
        Value data = chunk.get("data");
        long[] ids;
        try {
            if (data.isList()) {
                ids = data.items().stream().mapToLong(id -> (long) id.number()).toArray();
            } else if (!data.isString()) {
                ids = chunk.get("tiles").items().stream()
                        .mapToLong(tile -> (long) tile.number("gid"))
                        .toArray();
            } else if (layer.text("encoding").equals("base64")) {
                ids = unpack(Base64.getMimeDecoder().decode(data.text()), layer.text("compression"), count);
            } else {
                ids = Pattern.compile("[\\s,]+")
                        .splitAsStream(data.text().strip())
                        .limit(count + 1L)
                        .mapToLong(Long::parseLong)
                        .toArray();
            }
        } catch (IllegalArgumentException | ZipException | EOFException e) {
            throw new IOException("the cells of the layer '" + layer.text("name") + "' are damaged", e);
        }
        if (ids.length != count) {
            throw new IOException(
                    "the layer '" + layer.text("name") + "' does not have the " + count + " cells that its size says");
        }
        return ids;
    }

    private static long[] unpack(byte[] bytes, String compression, int count) throws IOException {
        InputStream packed = new ByteArrayInputStream(bytes);
        try (InputStream in = switch (compression) {
            case "" -> packed;
            case "zlib" -> new InflaterInputStream(packed);
            case "gzip" -> new GZIPInputStream(packed);
            default ->
                throw new IOException("its layers are packed with " + compression
                        + "; in Tiled's map properties, set the tile layer format to CSV, zlib or gzip");
        }) {
            IntBuffer ids = ByteBuffer.wrap(in.readNBytes(Integer.BYTES * (count + 1)))
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asIntBuffer();
            return IntStream.range(0, ids.limit())
                    .mapToLong(i -> Integer.toUnsignedLong(ids.get(i)))
                    .toArray();
        }
    }
}
