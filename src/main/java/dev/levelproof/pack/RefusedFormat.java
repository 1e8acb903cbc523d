package dev.levelproof.pack;

import dev.levelproof.pack.io.FileHead;
import dev.levelproof.pack.io.TextInput;
import dev.levelproof.pack.read.InputFormat;
import dev.levelproof.pack.read.LevelReader;
import dev.levelproof.pack.read.NoPackException;
import dev.levelproof.pack.read.PackContext;
import java.io.IOException;

/** The forms that are recognised only to say what they are. */
enum RefusedFormat implements InputFormat {
    RICH_TEXT(true, "it is rich text (RTF); save it as plain text"),
    PDDL_PROBLEM(true, "it is a PDDL problem, which is not read; export each level as text, CSV or JSON"),
    FENCED_JSON(true, "it is wrapped in a Markdown code fence; remove the lines that start with ```"),
    EXPORTED_GAME(
            true,
            "it is a game that was exported as a web page; give its source, such as the text in PuzzleScript's editor"),
    SOLUTION(false, "it is a solution, which is read with the one level of a .sok or .xsb of the same name"),
    OWN_OUTPUT(false, "it is a report, result or certificate of Levelproof");

    private final boolean holdsLevels;
    private final String reason;

    RefusedFormat(boolean holdsLevels, String reason) {
        this.holdsLevels = holdsLevels;
        this.reason = reason;
    }

    @Override
    public boolean recognises(FileHead head) {
        return switch (this) {
            case RICH_TEXT -> head.startsWith("{\\rtf");
            case PDDL_PROBLEM -> head.contains("(define") && head.contains("(problem");
            case FENCED_JSON -> head.startsWith("```") && head.ending().contains("json");
            // Many games have a canvas of that name, but this style of a menu is PuzzleScript's own.
            case EXPORTED_GAME ->
                head.startsWith("<") && head.contains("id=\"gameCanvas\"") && head.contains(".tab-affordance");
            case SOLUTION -> head.ending().equals("sol") && !head.contains("#");
            case OWN_OUTPUT ->
                head.startsWith("receiveChunk(")
                        || head.startsWith("levelproof certificate ")
                        || (head.startsWith("<!") && head.contains("levelproof-report"))
                        || (head.startsWith("{\"pack\":")
                                && head.contains("\"verdict\":")
                                && !head.name().equals(Packs.STANDARD_INPUT));
        };
    }

    @Override
    public LevelReader open(TextInput input, PackContext pack) throws IOException {
        throw holdsLevels ? new IOException(reason) : new NoPackException(reason);
    }
}
