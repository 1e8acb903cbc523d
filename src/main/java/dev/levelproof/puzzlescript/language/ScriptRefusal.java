package dev.levelproof.puzzlescript.language;

import dev.levelproof.puzzlescript.model.ScriptFault;
import java.util.Locale;

/** Carries a fault out of the reading of one line. */
final class ScriptRefusal extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int QUOTED_LENGTH = 40;

    private final transient ScriptFault fault;

    private ScriptRefusal(ScriptFault.Kind kind, int line, String problem, String remedy) {
        super(problem, null, false, false);
        this.fault = new ScriptFault(kind, line, problem, remedy);
    }

    static ScriptRefusal invalid(int line, String problem, String remedy) {
        return new ScriptRefusal(ScriptFault.Kind.INVALID, line, problem, remedy);
    }

    static ScriptRefusal unsupported(int line, String problem, String remedy) {
        return new ScriptRefusal(ScriptFault.Kind.UNSUPPORTED, line, problem, remedy);
    }

    static ScriptRefusal tooLarge(int line, String subject, int limit, String things, String remedy) {
        String problem = String.format(Locale.ROOT, "%s has more than %,d %s", subject, limit, things);
        return new ScriptRefusal(ScriptFault.Kind.TOO_LARGE, line, problem, remedy);
    }

    static ScriptRefusal unknownName(int line, String name) {
        return invalid(line, quote(name) + " is not defined", "correct it, or define it in OBJECTS or LEGEND");
    }

    /** Text from the file, made fit for a message. */
    static String quote(String text) {
        StringBuilder quoted = new StringBuilder("'");
        text.codePoints()
                .limit(QUOTED_LENGTH)
                .forEach(symbol -> quoted.appendCodePoint(Character.isISOControl(symbol) ? '?' : symbol));
        return quoted.append(text.codePointCount(0, text.length()) > QUOTED_LENGTH ? "...'" : "'")
                .toString();
    }

    ScriptFault fault() {
        return fault;
    }
}
