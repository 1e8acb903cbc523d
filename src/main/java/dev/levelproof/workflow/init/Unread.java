package dev.levelproof.workflow.init;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.pack.read.field.FieldRules;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** The fields that the readers have reported of a pack, by the names that their findings give. */
final class Unread {
    private static final int MOST = 40;
    private static final Pattern QUOTED = Pattern.compile("'([^']+)'");
    private static final Pattern TO_IGNORE = Pattern.compile("ignore = \\[\"(.+)\"]");
    private static final Pattern OBJECT = Pattern.compile("^'(.+)' is an object that the legend does not name");

    private final Set<String> onBoard = new LinkedHashSet<>();
    private final Set<String> beside = new LinkedHashSet<>();

    void add(Level level) {
        for (Finding fault : level.faults()) {
            if (fault.rule().equals(FieldRules.UNREAD_FIELD.id())) {
                collect(TO_IGNORE, fault, onBoard);
            }
        }
        for (Finding remark : level.remarks()) {
            if (remark.rule().equals(FieldRules.IGNORED_FIELD.id())) {
                collect(QUOTED, remark, beside);
            }
        }
    }

    /** The types of listed objects that have no meaning. */
    static Set<String> objectsIn(List<Level> levels) {
        Set<String> types = new LinkedHashSet<>();
        levels.forEach(level -> level.faults().forEach(fault -> collect(OBJECT, fault, types)));
        return types;
    }

    private static void collect(Pattern pattern, Finding finding, Set<String> names) {
        pattern.matcher(finding.message())
                .results()
                .filter(found -> names.size() < MOST && !found.group(1).isBlank())
                .forEach(found -> names.add(found.group(1)));
    }

    /** What lies on the board, and so makes its level invalid. */
    Set<String> onBoard() {
        return onBoard;
    }

    /** The other fields, which give a warning. */
    Set<String> beside() {
        return beside;
    }
}
