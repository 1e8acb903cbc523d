package dev.levelproof.pack.read.text;

import dev.levelproof.level.Note;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.level.notation.Notations;
import dev.levelproof.pack.board.RunLength;
import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.io.PlainText;
import dev.levelproof.pack.parse.text.Prose;
import dev.levelproof.pack.parse.text.ProseLine;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;

/** Finds the solutions and saved games in the prose after a board, and keeps the solutions. */
public final class MoveLists {
    private static final String SOLUTION_WORDS = "solution|l(?:ö|oe)sung|soluci[oó]n|soluzione|решение|答案|解法|解答";
    private static final Pattern SOLUTION = Pattern.compile("(?iu)" + SOLUTION_WORDS);
    private static final Pattern SAVED_GAME =
            Pattern.compile("(?iu)\\bsave|snapshot|partial|incomplete|unfinished|attempt|progress|spielstand|状态");
    /** A heading with the moves after its colon, as in {@code Solution (12/3): rrUL}. */
    private static final Pattern INLINE_HEADING =
            Pattern.compile("(?iu)(?:(?:best |optimal )?(?:" + SOLUTION_WORDS + ")|lurd|moves)(?: ?[/(\\d].{0,80})? *");

    private static final String PUNCTUATION = "0123456789()[]{}* \t";
    /** Up to this length, moves without a heading could be a word or title, such as {@code Lulu} or {@code R2D2}. */
    private static final int LONGEST_WORD = 6;

    private static final int LONGEST_HEADING = 60;

    private record MoveList(String heading, int first, int start, int end, String firstLine) {}

    private final Notations games;
    private final String letters;
    private final List<ProseLine> lines;
    private final List<MoveList> lists = new ArrayList<>();
    private final BitSet members = new BitSet();

    MoveLists(Prose prose) {
        games = prose.games();
        letters = games.moveLetters();
        lines = prose.lines();
        for (int at = 0; at < lines.size() && !prose.isFileHeader(); at++) {
            ProseLine entry = lines.get(at);
            String text = withoutRemark(entry.text());
            if (isInline(text, letters)) {
                int colon = text.indexOf(':');
                at = add(prose, text.substring(0, colon), at, at, text.substring(colon + 1));
            } else if (!entry.semicolon() && startsList(prose, at)) {
                boolean headed = hasHeading(at);
                at = add(prose, headed ? lines.get(at - 1).text() : "", headed ? at - 1 : at, at, text);
            }
        }
    }

    /** Whether a line could be read as moves, with or without a heading. */
    public static boolean holdsMoves(String text, String letters) {
        String bare = withoutRemark(text);
        return isMoves(bare, letters) || isInline(bare, letters);
    }

    /** A line of moves without the comment that may end it, as in {@code rrRR ; by Ann}. */
    public static String withoutRemark(String text) {
        for (int at = 1; at < text.length(); at++) {
            char c = text.charAt(at);
            boolean doubled = (c == '/' || c == ':') && at + 1 < text.length() && text.charAt(at + 1) == c;
            boolean hash = c == '#' && text.charAt(at - 1) == ' ' && text.startsWith(" ", at + 1);
            // A heading may have such marks before its colon, and a line that starts with one is all comment.
            if ((c == ';' || doubled || hash) && endsWithMove(text, at)) {
                return text.substring(0, at).stripTrailing();
            }
        }
        return text;
    }

    private static boolean endsWithMove(String text, int end) {
        int last = end - 1;
        while (last > 0 && Character.isWhitespace(text.charAt(last))) {
            last--;
        }
        return "lurdLURD)".indexOf(text.charAt(last)) >= 0;
    }

    private static boolean isInline(String text, String letters) {
        int colon = text.indexOf(':');
        return colon > 0
                && (isMoves(text.substring(colon + 1), letters)
                        || isMovesWithSlip(text.substring(colon + 1).strip(), letters))
                && INLINE_HEADING.matcher(text.substring(0, colon)).matches();
    }

    public static boolean namesSolution(String heading) {
        return SOLUTION.matcher(heading).find() && !SAVED_GAME.matcher(heading).find();
    }

    private boolean hasHeading(int at) {
        if (at == 0 || members.get(at - 1)) {
            return false;
        }
        ProseLine above = lines.get(at - 1);
        return above.key().isEmpty() || namesList(above.key());
    }

    private static boolean namesList(String heading) {
        return heading.length() <= Limits.TITLE_LENGTH
                && (SOLUTION.matcher(heading).find()
                        || SAVED_GAME.matcher(heading).find());
    }

    private boolean startsList(Prose prose, int at) {
        String text = withoutRemark(lines.get(at).text());
        boolean announced = hasHeading(at) && namesList(lines.get(at - 1).text());
        if (!isMoves(text, letters)) {
            return announced && prose.continuesAbove(at) && isMovesWithSlip(text, letters);
        }
        boolean couldBeTitle = at == lines.size() - 1 && !prose.isLast() && !prose.touchesAbove(at);
        if (announced) {
            return !couldBeTitle || lines.get(at - 1).text().length() <= LONGEST_HEADING;
        }
        boolean pushAfterStart = text.chars().skip(1).anyMatch(Character::isUpperCase);
        boolean wordLike = text.length() <= LONGEST_WORD || text.indexOf(' ') >= 0;
        return !wordLike || (pushAfterStart && !couldBeTitle);
    }

    /** Records a list whose moves start at {@code start}, and gives the index of its last line. */
    private int add(Prose prose, String heading, int first, int start, String firstLine) {
        int end = start + 1;
        while (end < lines.size() && prose.continuesAbove(end) && continuesList(lines.get(end))) {
            end++;
        }
        lists.add(new MoveList(heading, first, start, end, firstLine));
        members.set(first, end);
        return end - 1;
    }

    private boolean continuesList(ProseLine entry) {
        String text = withoutRemark(entry.text());
        return !entry.semicolon() && (isMoves(text, letters) || isMovesWithSlip(text, letters) || text.equals(")"));
    }

    private static boolean isMoves(String text, String letters) {
        boolean anyStep = false;
        for (int i = 0; i < text.length(); i++) {
            boolean step = letters.indexOf(text.charAt(i)) >= 0;
            if (!step && PUNCTUATION.indexOf(text.charAt(i)) < 0) {
                return false;
            }
            anyStep |= step;
        }
        return anyStep;
    }

    private static boolean isMovesWithSlip(String text, String letters) {
        long steps = text.chars().filter(c -> letters.indexOf(c) >= 0).count();
        long strays = text.length()
                - steps
                - text.chars().filter(c -> PUNCTUATION.indexOf(c) >= 0).count();
        return steps > 1 && strays <= 1 + steps / 20 && text.indexOf(' ') < 0 && text.indexOf(':') < 0;
    }

    /** Whether the line at this index is moves or their heading. */
    boolean holds(int index) {
        return members.get(index);
    }

    /** The index after the last line of moves, or 0. */
    int end() {
        return members.length();
    }

    /** Whether a comment ends any line of moves. */
    boolean hasRemarks() {
        for (MoveList list : lists) {
            for (ProseLine line : lines.subList(list.start(), list.end())) {
                if (!withoutRemark(line.text()).equals(line.text())) {
                    return true;
                }
            }
        }
        return false;
    }

    /** How many lists there are, be they solutions or saved games. */
    int count() {
        return lists.size();
    }

    /** The lists that claim to solve the level. A slip stays in the moves, where a replay will name it. */
    List<StoredSolution> solutions(int end) throws LimitExceeded {
        List<StoredSolution> solutions = new ArrayList<>();
        int room = Limits.MOVES;
        for (int i = 0; i < lists.size(); i++) {
            MoveList list = lists.get(i);
            StringBuilder joined = new StringBuilder(list.firstLine());
            for (int at = list.start() + 1; at < list.end(); at++) {
                joined.append(withoutRemark(lines.get(at).text()));
            }
            String code = joined.toString().replace(" ", "").replace("\t", "");
            if (isSolution(list.heading(), code)) {
                String moves = expand(PlainText.printable(code.replace("*", "")), room);
                room -= moves.length();
                String title = PlainText.title(list.heading());
                solutions.add(new StoredSolution(
                        title.isEmpty() ? "Solution" : title,
                        moves,
                        lines.get(list.start()).firstLine(),
                        lines.get(list.end() - 1).lastLine(),
                        notesIn(
                                list.end(),
                                i + 1 < lists.size() ? lists.get(i + 1).first() : end)));
            }
        }
        return solutions;
    }

    /** The notes after moves describe them, but for those that only a level can have. */
    private List<Note> notesIn(int from, int to) {
        List<Note> notes = new ArrayList<>();
        for (int at = from; at < to && !lines.get(at).isNote(ProseLine.TITLE); at++) {
            if (lines.get(at).isNote() && !lines.get(at).isJudging(games)) {
                notes.add(lines.get(at).toNote());
            }
        }
        return notes;
    }

    /** Jumps mark a game played backwards, braces one with several players, and a star a position on the way. */
    private static boolean isSolution(String heading, String code) {
        if (code.indexOf('[') >= 0
                || code.indexOf('{') >= 0
                || SAVED_GAME.matcher(heading).find()) {
            return false;
        }
        return code.indexOf('*') < 0 || namesSolution(heading);
    }

    private static String expand(String code, int room) throws LimitExceeded {
        String tooLong = "the stored solutions have more than " + Limits.MOVES + " moves";
        if (RunLength.isWellFormed(code)) {
            return RunLength.expand(code, room, tooLong);
        }
        if (code.length() > room) {
            throw new LimitExceeded(tooLong);
        }
        return code;
    }
}
