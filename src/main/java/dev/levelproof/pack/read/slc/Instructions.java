package dev.levelproof.pack.read.slc;

import dev.levelproof.level.Note;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.pack.io.PlainText;
import dev.levelproof.pack.parse.text.ProseLine;
import dev.levelproof.pack.parse.xml.XmlCursor;
import dev.levelproof.pack.write.SlcWriter;
import java.util.List;
import java.util.Objects;
import javax.xml.stream.XMLStreamConstants;

/** Reads the notes and solutions that {@link SlcWriter} puts into processing instructions, which others pass over. */
record Instructions(XmlCursor xml) {
    boolean isAt(int event, String target) {
        return event == XMLStreamConstants.PROCESSING_INSTRUCTION
                && xml.event().getPITarget().equals(target);
    }

    private String data() {
        return Objects.requireNonNullElse(xml.event().getPIData(), "");
    }

    List<Note> note() {
        ProseLine note = ProseLine.of(xml.lineOfEvent(), SlcWriter.unescape(data()));
        return note.isNote() ? List.of(note.toNote()) : List.of();
    }

    StoredSolution solution() {
        String data = data();
        int space = data.indexOf(' ') < 0 ? data.length() : data.indexOf(' ');
        String title = PlainText.title(SlcWriter.unescape(data.substring(space)));
        return new StoredSolution(
                title, PlainText.printable(SlcWriter.unescape(data.substring(0, space))), xml.lineOfEvent());
    }
}
