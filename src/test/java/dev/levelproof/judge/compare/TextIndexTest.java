package dev.levelproof.judge.compare;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class TextIndexTest {
    @Property(seed = "1", tries = 50)
    void numbersTextsAsAMapWould(@ForAll("texts") List<String> texts) {
        TextIndex index = new TextIndex();
        Map<String, Integer> reference = new HashMap<>();
        for (String text : texts) {
            reference.putIfAbsent(text, reference.size());
            assertThat(index.numberOf(text)).isEqualTo(reference.get(text));
        }
    }

    /** Short texts over few symbols repeat often; more than fifteen symbols need the escape. */
    @Provide
    Arbitrary<List<String>> texts() {
        return Arbitraries.oneOf(
                        Arbitraries.strings().withChars("#\0 ").ofMaxLength(5),
                        Arbitraries.strings()
                                .withChars("abcdefghijklmnopqrstu仓\uFFFF")
                                .ofMaxLength(3),
                        Arbitraries.strings().ofMaxLength(300))
                .list()
                .ofMinSize(200)
                .ofMaxSize(400);
    }
}
