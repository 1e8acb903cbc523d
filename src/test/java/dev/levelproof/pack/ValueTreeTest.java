package dev.levelproof.pack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.pack.parse.value.JsonValues;
import dev.levelproof.pack.parse.value.SourceValues;
import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.parse.value.YamlValues;
import java.io.IOException;
import java.io.StringReader;
import org.junit.jupiter.api.Test;

final class ValueTreeTest {
    private static void assertHoldsTheLevel(Value level) {
        assertThat(level.text("name")).isEqualTo("Ice");
        assertThat(level.number("par")).isEqualTo(12);
        assertThat(level.get("par").line()).isEqualTo(2);
        assertThat(level.get("rows").items()).extracting(Value::text).containsExactly("###", "#@#");
        assertThat(level.lineOf("rows")).isEqualTo(3);
        assertThat(level.get("win")).isSameAs(Value.Scalar.NONE);
    }

    private static String written(Value value, String text) {
        return text.substring((int) value.start(), (int) value.end());
    }

    @Test
    void jsonGivesValuesWithTheirOffsets() throws IOException {
        String text = " ".repeat(10_000) + "{'name': \"I\\u0063e\", // why\npar : 12,\n'rows': ['###', '#@#']}";
        Value level = new JsonValues(new StringReader(text), 0).tree();

        assertHoldsTheLevel(level);
        assertThat(level.items().stream().map(value -> written(value, text)))
                .containsExactly("\"I\\u0063e\"", "12", "['###', '#@#']");
    }

    @Test
    void yamlGivesTheSameValues() throws IOException {
        String text = "name: 'Ice'\npar: 12 # why\nrows: ['###', '#@#']\n";
        Value level = new YamlValues(new StringReader(text)).tree();

        assertHoldsTheLevel(level);
        assertThat(level.items().stream().map(value -> written(value, text)))
                .containsExactly("'Ice'", "12", "['###', '#@#']");
    }

    @Test
    void sourceCodeGivesTheSameValues() throws IOException {
        String text = "{name = 'Ice', -- why\npar = 12,\nrows = {'###', '#@#'}}";

        assertHoldsTheLevel(new SourceValues(new StringReader(text), "lua").tree());
    }
}
