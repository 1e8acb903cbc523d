package dev.levelproof.pack;

import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Source;
import dev.levelproof.level.StoredSolution;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Reads plain XSB, SOK and bomb text. */
final class TextPackReader {
    private static final Pattern ROW = Pattern.compile("[ _-]*[#*][#@+$*. _-]*[a-zA-Z]?[#@+$*. _-]*");
    private static final Pattern BOMB_ROW = Pattern.compile("[#@$*. GB]+");
    private static final Pattern SIZE = Pattern.compile("\\d+ \\d+ \\d+ \\d+");
    private static final Pattern MOVES = Pattern.compile("[lurdLURD]+");

    private TextPackReader() {}

    static List<Level> read(String pack, String text, ReadOptions options) {
        Game stated = pack.endsWith(".bomb") ? Game.BOMB : options.game();
        Pattern row = stated == Game.BOMB ? BOMB_ROW : ROW;
        List<String> lines = text.lines().map(String::stripTrailing).toList();
        List<Level> levels = new ArrayList<>();
        String title = null;
        for (int at = 0; at < lines.size(); ) {
            if (!row.matcher(lines.get(at)).matches()) {
                String line = lines.get(at++);
                title = line.isEmpty() || SIZE.matcher(line).matches()
                        ? title
                        : line.replaceFirst("^;", "").strip();
                continue;
            }
            int first = at;
            List<Note> notes = new ArrayList<>();
            if (at > 0 && SIZE.matcher(lines.get(at - 1)).matches()) {
                notes.add(new Note("Start", lines.get(at - 1).replaceFirst(".* (\\d+) (\\d+)", "$1,$2"), at));
            }
            List<String> rows = new ArrayList<>();
            while (at < lines.size()
                    && (row.matcher(lines.get(at)).matches() || lines.get(at).equals("-"))) {
                rows.add(lines.get(at++).replace('-', ' ').replace('_', ' ').stripTrailing());
            }
            List<StoredSolution> solutions = new ArrayList<>();
            for (int next = at;
                    next < lines.size() && !row.matcher(lines.get(next)).matches();
                    next++) {
                String[] pair = lines.get(next).split(":", 2);
                if (pair.length == 2) {
                    notes.add(new Note(pair[0].strip(), pair[1].strip(), next + 1));
                    title = pair[0].strip().equalsIgnoreCase("Title") ? pair[1].strip() : title;
                } else if (MOVES.matcher(pair[0]).matches()
                        && lines.get(next - 1).startsWith("Solution")) {
                    solutions.add(new StoredSolution(lines.get(next - 1), pair[0], next + 1));
                }
            }
            Source source = new Source(pack, levels.size() + 1, first + 1, 0);
            Game game = stated == null ? Game.SOKOBAN : stated;
            levels.add(new Level(source, title, game, stated != null, rows, notes, solutions, List.of()));
            title = null;
        }
        return levels;
    }
}
