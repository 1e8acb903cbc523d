package dev.levelproof.store.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.levelproof.level.Verdict;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BlobTest {
    @Property(seed = "1")
    void anyValuesComeBack(@ForAll long number, @ForAll double decimal, @ForAll String text) {
        BlobReader in = new BlobReader(new BlobWriter()
                .number(number)
                .decimal(decimal)
                .text(text.repeat(20))
                .toBytes());
        assertThat(List.of(in.number(), in.decimal(), in.text())).containsExactly(number, decimal, text.repeat(20));
    }

    /** The sizes lie on both sides of those at which a length takes another byte. */
    @ParameterizedTest
    @ValueSource(ints = {0, 62, 63, 64, 505, 8189, 8190, 8191, 2_000_000})
    void recordsOfAnySizeNest(int size) {
        String text = "x".repeat(size);
        BlobWriter out = new BlobWriter();
        out.record(() -> out.record(() -> out.text(text)).text("inner")).text("outer");

        BlobReader in = new BlobReader(out.toBytes());
        assertThat(in.record(() -> List.of(in.record(in::text), in.text()))).containsExactly(text, "inner");
        assertThat(in.text()).isEqualTo("outer");
    }

    @Test
    void aNewFieldIsAbsentFromRecordsThatWereWrittenWithout() {
        BlobWriter out = new BlobWriter();
        out.record(() -> out.number(1)).record(() -> out.number(2).number(3)).number(4);

        BlobReader in = new BlobReader(out.toBytes());
        assertThat(List.of(withNewField(in), withNewField(in))).containsExactly(List.of(1, -1), List.of(2, 3));
        assertThat(List.of(in.integer(), in.added(BlobReader::integer, -1))).containsExactly(4, -1);
    }

    @Test
    void aNewFieldIsAbsentFromVersion1() {
        BlobReader in = new BlobReader(sealed(2, 4));
        assertThat(List.of(withNewField(in), withNewField(in))).containsExactly(List.of(1, -1), List.of(2, -1));
    }

    @Test
    void aFieldThatTheReaderDoesNotKnowIsPassedOver() {
        BlobWriter out = new BlobWriter();
        out.record(() -> out.number(1).text("later")).number(2);

        BlobReader in = new BlobReader(out.toBytes());
        assertThat(List.of(in.record(in::integer), in.integer())).containsExactly(1, 2);
    }

    @Test
    void aLaterVersionOrConstantIsRefused() {
        int nextVersion = 2 * (BlobWriter.VERSION + 1) - 1;
        assertThatThrownBy(() -> new BlobReader(sealed(nextVersion))).isInstanceOf(BlobReader.TooNew.class);
        BlobReader in = new BlobReader(new BlobWriter().text("LATER").toBytes());
        assertThatThrownBy(() -> in.constant(Verdict.class)).isInstanceOf(BlobReader.TooNew.class);
    }

    private static List<Integer> withNewField(BlobReader in) {
        return in.record(() -> List.of(in.integer(), in.added(BlobReader::integer, -1)));
    }

    /** Exactly these bytes, and their checksum. */
    private static byte[] sealed(int... values) {
        ByteBuffer blob = ByteBuffer.allocate(values.length + Integer.BYTES);
        Arrays.stream(values).forEach(value -> blob.put((byte) value));
        return blob.putInt(BlobWriter.checksum(blob.array(), values.length)).array();
    }
}
