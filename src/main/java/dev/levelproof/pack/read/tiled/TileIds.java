package dev.levelproof.pack.read.tiled;

import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.read.layered.DamagedPart;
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
                ids = data.items().stream().mapToLong(id -> parse(id.text())).toArray();
            } else if (data.text().isBlank()) {
                ids = new long[0];
            } else if (layer.text("encoding").equals("base64")) {
                ids = unpack(Base64.getMimeDecoder().decode(data.text()), layer.text("compression"), count);
            } else {
                ids = Pattern.compile("[\\s,]+")
                        .splitAsStream(data.text().strip())
                        .limit(count + 1L)
                        .mapToLong(TileIds::parse)
                        .toArray();
            }
        } catch (IllegalArgumentException | ZipException | EOFException e) {
            throw damaged(layer, chunk, "has damaged cells");
        }
        if (ids.length != count) {
            throw damaged(layer, chunk, "does not have the " + count + " cells that its size says");
        }
        return ids;
    }

    /** Scripts write the flip bits as a sign, and whole numbers with a point. */
    private static long parse(String text) {
        long id = Long.parseLong(text.endsWith(".0") ? text.substring(0, text.length() - 2) : text);
        if (id < Integer.MIN_VALUE || id >= 1L << Integer.SIZE) {
            throw new NumberFormatException(text);
        }
        return id;
    }

    private static DamagedPart damaged(Value layer, Value chunk, String fault) {
        return new DamagedPart(
                chunk.line(), "the layer '" + layer.text("name") + "' " + fault + "; correct it or restore the file");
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
