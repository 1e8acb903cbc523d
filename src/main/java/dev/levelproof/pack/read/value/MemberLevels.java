package dev.levelproof.pack.read.value;

import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Source;
import dev.levelproof.pack.board.BoardGrid;
import dev.levelproof.pack.board.BoardRows;
import dev.levelproof.pack.io.PlainText;
import dev.levelproof.pack.locate.value.BoardSigns;
import dev.levelproof.pack.locate.value.FlatBoard;
import dev.levelproof.pack.locate.value.LevelParts;
import dev.levelproof.pack.locate.value.ListedCell;
import dev.levelproof.pack.locate.value.Member;
import dev.levelproof.pack.locate.value.NamedValue;
import dev.levelproof.pack.locate.value.OutsideClaims;
import dev.levelproof.pack.locate.value.Rows;
import dev.levelproof.pack.locate.value.Unapplied;
import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.read.LevelDraft;
import dev.levelproof.pack.read.PackContext;
import dev.levelproof.pack.read.field.FieldRules;
import dev.levelproof.pack.read.field.LevelFields;
import dev.levelproof.pack.settings.FieldRoles;
import dev.levelproof.pack.settings.Layout;
import dev.levelproof.pack.settings.PackSettings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads one member of a container. It gives a level whatever it holds, and accounts for each of its fields. */
final class MemberLevels {
    private final PackContext pack;
    private final PackSettings settings;
    private final BoardSigns signs;
    private final Member member;
    private final List<NamedValue> parts;
    private final LevelFields fields;
    private final ListedPieces pieces;
    private final List<NamedValue> others = new ArrayList<>();
    private final List<NamedValue> sizes = new ArrayList<>();
    private @Nullable NamedValue board;
    private int width;
    private int height;

    /** {@code parts} are the member's fields. */
    MemberLevels(Member member, List<NamedValue> parts, BoardSigns signs, PackContext pack) {
        this.pack = pack;
        this.settings = pack.settings();
        this.signs = signs;
        this.member = member;
        this.parts = parts;
        this.fields = new LevelFields(settings);
        this.pieces = new ListedPieces(settings, fields);
    }

    /** One level, unless the board is a text that holds several. */
    List<PlacedLevel> read() throws IOException {
        width = LevelParts.widthIn(
                parts, settings, LevelParts.widthIn(member.place().inherited(), settings, 0));
        board = chooseBoard();
        inherit();
        int inherited = fields.read().size();
        parts.stream().filter(part -> !part.equals(board)).forEach(this::take);
        List<Level> levels = levels();
        Level first = levels.get(0);
        report(first.rows().size(), BoardRows.widthOf(first.rows()));
        List<LevelFields.Field> own =
                fields.read().subList(inherited, fields.read().size());
        if (levels.size() > 1) {
            return levels.stream()
                    .map(level -> new PlacedLevel(fields.describeOneOfMany(level), member.value(), List.of(), others))
                    .toList();
        }
        Level level = fields.describe(first);
        String key = PlainText.title(member.key());
        return List.of(new PlacedLevel(
                level.title() == null && !key.isEmpty() ? level.withTitle(key) : level, member.value(), own, others));
    }

    /** The innermost field of each role that the level does not have itself. */
    private void inherit() {
        Map<String, NamedValue> byRole = new LinkedHashMap<>();
        member.place().inherited().forEach(field -> byRole.put(roleOf(field), field));
        member.place()
                .unread()
                .forEach(field -> fields.addUnknown(field.name(), field.value().line()));
        for (Unapplied outside : member.place().unapplied()) {
            String name = PlainText.title(outside.field().name());
            if (!settings.layout().ignores(name)) {
                fields.add(FieldRules.unapplied(
                        name, outside.reason(), outside.field().value().line()));
            }
        }
        parts.stream().filter(part -> !part.value().isNull()).forEach(part -> byRole.remove(roleOf(part)));
        byRole.forEach((role, field) -> {
            if (role.equals("height")) {
                height = (int) field.value().number();
            } else if (!role.equals("width")) {
                fields.add(field.name(), field.value());
            }
        });
    }

    private String roleOf(NamedValue field) {
        String role = Objects.requireNonNullElse(FieldRoles.of(field.name(), settings), "");
        return role.equals("board") && field.plainName().equals("rows") && ListedCell.isNumber(field.value())
                ? "height"
                : role;
    }

    private @Nullable NamedValue chooseBoard() {
        List<NamedValue> named = parts.stream()
                .filter(part -> part.name().equals(LevelParts.BARE)
                        || (roleOf(part).equals("board") && !ListedCell.isNumber(part.value())))
                .toList();
        if (settings.layout().fields().containsKey("board")
                || (named.size() == 1 && isShapedLikeBoard(named.get(0).value()))) {
            return named.isEmpty() ? null : named.get(0);
        }
        Stream<NamedValue> unnamed = parts.stream()
                .filter(part -> settings.layout().roleOf(part.name()) == null
                        && !settings.layout().ignores(part.name()))
                .filter(part -> Set.of("", "walls", "floors").contains(roleOf(part)));
        return Stream.concat(named.stream(), unnamed)
                .filter(part -> signs.isBoard(part.value(), width)
                        || (roleOf(part).equals("walls")
                                && isShapedLikeBoard(part.value())
                                && !ListedCell.areIn(part.value())
                                && part.value().get(0).items().size() > 4))
                .findFirst()
                .or(() -> named.stream()
                        .filter(part -> isShapedLikeBoard(part.value()))
                        .findFirst())
                .orElse(
                        named.isEmpty() || parts.stream().anyMatch(part -> ListedPieces.isRole(roleOf(part)))
                                ? null
                                : named.get(0));
    }

    private boolean isShapedLikeBoard(Value value) {
        return (value.isList() && !value.isBlank()) || signs.textOf(value) != null;
    }

    private void take(NamedValue part) {
        String role = roleOf(part);
        Value value = part.value();
        boolean declared = settings.layout().roleOf(part.name()) != null;
        if ((role.equals("width") || role.equals("height")) && value.text().matches("[1-9]\\d{0,3}")) {
            height = role.equals("height") ? (int) value.number() : height;
            sizes.add(part);
        } else if (!role.isEmpty() && !Layout.isOfBoard(role)) {
            fields.add(part.name(), value);
        } else if (ListedPieces.isRole(role) && pieces.add(role, part)) {
            return;
        } else if (declared) {
            String expected = ListedPieces.isRole(role)
                    ? "no cell or list of cells"
                    : role.equals("board") ? "a second board" : "no whole number";
            fields.add(FieldRules.UNREAD_FIELD.findingAtLine(
                    value.line(),
                    "'" + PlainText.title(part.name()) + "' is declared as " + role + ", but is " + expected));
        } else if (part.name().matches("[01]")
                && value.isString()
                && fields.read().stream().noneMatch(field -> field.role().equals("title"))
                && !Rows.isText(value)) {
            // The first string of a tuple names it.
            fields.add(settings.layout().fields().getOrDefault("title", "title"), value);
        } else {
            others.add(part);
        }
    }

    private void report(int rows, int cols) {
        BoardData data = new BoardData(rows, cols, signs);
        for (NamedValue other : others) {
            String what = settings.layout().ignores(other.name()) ? null : data.describe(other);
            if (what != null) {
                fields.addOnBoard(other.name(), what, other.value().line());
            } else if (OutsideClaims.holdsSetting(other.value(), settings)) {
                fields.addUnreadClaim(other.name(), other.value().line());
            } else {
                fields.addUnknown(other.name(), other.value().line());
            }
        }
        // A size that is not the board's says something else. Floor outside the walls has been trimmed.
        for (NamedValue size : sizes) {
            if (size.value().number() < (roleOf(size).equals("width") ? cols : rows) && board != null) {
                fields.addUnknown(size.name(), size.value().line());
            }
        }
    }

    private List<Level> levels() throws IOException {
        List<Note> notes = fields.notes();
        Value.Scalar text = board == null ? null : signs.textOf(board.value());
        if (text != null
                && pieces.isEmpty()
                && !TextBoards.needsItsBlanks(text, notes, pack)
                && !TextBoards.isDrawnByLegend(text, pack.legend())) {
            List<Level> levels = TextBoards.levelsOf(text, notes, pack);
            if (!levels.isEmpty()) {
                return levels;
            }
        }
        BoardGrid grid = text != null ? TextBoards.gridOf(text, pack.legend()) : board == null ? null : gridOf(board);
        if (grid == null && (board != null || pieces.isEmpty())) {
            fields.add(FieldRules.NO_BOARD.finding(whyNoBoard()));
        } else if (!pieces.isEmpty()) {
            boolean edgeIsWall = pack.ofString(0, notes).settings().isEdgeWall();
            grid = pieces.placeOn(
                    grid, height, width, edgeIsWall, member.value().line());
        }
        if (grid == null) {
            return List.of(withoutBoard(notes));
        }
        LevelDraft draft = new LevelDraft(pack);
        notes.forEach(draft::add);
        return List.of(draft.finish(1, grid));
    }

    private @Nullable BoardGrid gridOf(NamedValue field) {
        Value value = field.value();
        if (value.isBlank()) {
            return null;
        }
        if (!signs.isFlat(value)) {
            return signs.gridOf(value);
        }
        List<String> cells = Rows.cellsOf(value);
        List<Integer> widths = signs.widthsOf(value, width > 0 || height <= 0 ? width : cells.size() / height);
        int line = Rows.unwrapped(value).isList() ? Rows.unwrapped(value).get(0).line() : value.line();
        if (widths.size() != 1
                || cells.size() % widths.get(0) != 0
                || (height > 0 && widths.get(0) == width && cells.size() != height * width)) {
            // Without walls, one row may be a whole board.
            boolean oneRow = widths.isEmpty() && value.isList() && value.items().size() == 1;
            return oneRow ? signs.gridOf(value) : null;
        }
        if (width == 0 && height == 0 && !signs.isFoldedByLines(value)) {
            pack.warn(line, "this list of cells is read in rows of " + widths.get(0) + ", which closes its walls");
        }
        return FlatBoard.fold(cells, widths.get(0), line, pack.legend());
    }

    private String whyNoBoard() {
        if (board == null) {
            String declared = settings.layout().fields().get("board");
            return declared == null
                    ? "none of this level's fields is a board"
                    : "this level has no field '" + PlainText.title(declared) + "'";
        }
        Value value = board.value();
        String subject = board.name().isEmpty() ? "this level" : "'" + PlainText.title(board.name()) + "'";
        if (value.isBlank()) {
            boolean comments =
                    pack.head().ending().matches("ya?ml") && !value.items().isEmpty();
            return subject + " is empty" + (comments ? "; YAML takes # for a comment, so put each row in quotes" : "");
        }
        if (!signs.isFlat(value)) {
            return subject + " is no board: its rows must all be strings, or all be lists of cells";
        }
        int cells = Rows.cellsOf(value).size();
        return width > 0
                ? subject + " has " + cells + " cells, which do not fill " + (height > 0 ? height + " " : "")
                        + "rows of " + width
                : subject + " is one line or list of " + cells + " cells; write it in rows, or give a width beside it";
    }

    private Level withoutBoard(List<Note> notes) {
        int line = (board == null ? member.value() : board.value()).line();
        Source source = new Source(pack.name(), 1, line, Source.ENCODED);
        return new Level(
                source,
                null,
                settings.gameOrDefault(),
                settings.game() != null,
                List.of(),
                notes,
                List.of(),
                List.of());
    }
}
