package dev.levelproof.report.play;

import dev.levelproof.level.engine.Play;
import dev.levelproof.report.Json;
import java.io.Writer;
import tools.jackson.core.JsonGenerator;

/** A line of JSON for each step of a play. */
public final class PlayJsonl implements PlayWriter {
    private final JsonGenerator json;

    public PlayJsonl(Writer out) {
        this.json = Json.generator(out);
    }

    @Override
    public void write(Step step, Play play) {
        json.writeStartObject()
                .writeNumberProperty("step", step.number())
                .writeStringProperty("move", step.number() == 0 ? null : String.valueOf(step.letter()))
                .writeStringProperty("blocked", step.obstacle())
                .writeBooleanProperty("won", play.isWon())
                .writeArrayPropertyStart("cells");
        for (int row = 0; row < play.height(); row++) {
            json.writeStartArray();
            for (int col = 0; col < play.width(); col++) {
                json.writeString(play.at(row, col).name());
            }
            json.writeEndArray();
        }
        json.writeEndArray().writeEndObject();
        Json.endLine(json);
    }
}
