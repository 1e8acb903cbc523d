package dev.levelproof.pack;

import dev.levelproof.pack.io.PeekedStream;
import dev.levelproof.pack.io.TextInput;
import dev.levelproof.pack.read.InputFormat;
import dev.levelproof.pack.read.PackContext;
import dev.levelproof.pack.read.value.ValueFormat;
import dev.levelproof.pack.read.value.ValueReader;
import dev.levelproof.pack.suggest.LayoutSurvey;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Opens one file of JSON, JSON Lines, YAML or source code, for those who need more of it than its levels. */
public final class ValuePacks {
    private ValuePacks() {}

    /** A reader that also gives each level's values and their places; {@code null} if the file has another form. */
    public static @Nullable ValueReader open(String name, InputStream bytes, ReadOptions options) throws IOException {
        TextInput text = new TextInput(name, new PeekedStream(bytes, false), options.encoding());
        InputFormat format = InputFormats.of(text.head());
        return format instanceof ValueFormat values ? values.open(text, contextOf(text, options)) : null;
    }

    /** The places where a file may keep its levels; none if it has another form. */
    public static List<LayoutSurvey.Container> survey(String name, InputStream bytes, ReadOptions options)
            throws IOException {
        TextInput text = new TextInput(name, new PeekedStream(bytes, false), options.encoding());
        PackContext pack = contextOf(text, options);
        LayoutSurvey survey = new LayoutSurvey(pack.settings(), ValueReader.signsOf(pack));
        if (InputFormats.of(text.head()) instanceof ValueFormat format) {
            survey.add(format.valuesOf(text));
        }
        return survey.containers();
    }

    private static PackContext contextOf(TextInput text, ReadOptions options) {
        return new PackContext(
                text.head(), null, options.settingsFor(text.head().name()), (line, message) -> {});
    }
}
