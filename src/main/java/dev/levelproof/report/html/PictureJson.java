package dev.levelproof.report.html;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Level;
import dev.levelproof.level.Result;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Spot;
import dev.levelproof.level.engine.BombPicture;
import dev.levelproof.level.engine.Picture;
import dev.levelproof.level.engine.SokobanPicture;
import java.util.Base64;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/** What a game knows of a board and the scripts do not work out again, as properties of the level's object. */
final class PictureJson {
    private PictureJson() {}

    static void write(JsonGenerator json, Result result, RunView run) {
        Level level = result.level();
        Picture picture = run.picture(level, result.outcome()).orElse(null);
        if (picture instanceof BombPicture map) {
            writeBomb(json, map);
            writeSpot(json, "bestSpot", result.outcome().bestSpot());
        } else if (picture instanceof SokobanPicture board) {
            json.writeStringProperty("inside", pack(board.inside(), level.rows()));
            json.writeStringProperty("dead", pack(board.deadSquares(), level.rows()));
        }
    }

    private static void writeBomb(JsonGenerator json, BombPicture picture) {
        json.writeArrayPropertyStart("tiles");
        picture.tiles().forEach(json::writeString);
        json.writeEndArray();
        LevelJson.writeCells(json, "starts", picture.starts());
        BombPicture.Opening opening = picture.opening();
        if (opening != null) {
            writeOpening(json, opening, picture.tiles());
        }
        if (!picture.playbacks().isEmpty()) {
            json.writeArrayPropertyStart("plan");
            picture.playbacks().forEach(playback -> writePlayback(json, playback));
            json.writeEndArray();
        }
    }

    private static void writeOpening(JsonGenerator json, BombPicture.Opening opening, List<String> tiles) {
        json.writeNumberProperty("killsToWin", opening.killsToWin());
        json.writeStringProperty("reachable", pack(opening.reachable(), tiles));
        json.writeStringProperty("withoutCover", pack(opening.withoutCover(), tiles));
        json.writeArrayPropertyStart("kills");
        for (Spot spot : opening.kills()) {
            json.writeArray(new int[] {spot.cell().row(), spot.cell().col(), spot.kills()}, 0, 3);
        }
        json.writeEndArray();
        writeSpot(json, "bestUnreachable", opening.bestUnreachable());
    }

    private static void writePlayback(JsonGenerator json, BombPicture.Playback playback) {
        Solution.Route route = playback.route();
        json.writeStartObject()
                .writeStringProperty("lastWalk", route.lastWalk())
                .writeArrayPropertyStart("bombs");
        for (int i = 0; i < route.bombs().size(); i++) {
            Solution.Bomb bomb = route.bombs().get(i);
            BombPicture.Blast blast = playback.blasts().get(i);
            json.writeStartObject()
                    .writeStringProperty("walk", bomb.walk())
                    .writeStringProperty("retreat", bomb.retreat());
            LevelJson.writeCell(json.writeName("cell"), bomb.cell());
            LevelJson.writeCells(json, "corners", corners(blast));
            LevelJson.writeCells(json, "killed", blast.killed());
            LevelJson.writeCells(json, "broken", blast.broken());
            json.writeEndObject();
        }
        json.writeEndArray().writeEndObject();
    }

    private static void writeSpot(JsonGenerator json, String name, @Nullable Spot spot) {
        if (spot != null) {
            json.writeObjectPropertyStart(name).writeNumberProperty("kills", spot.kills());
            LevelJson.writeCell(json.writeName("cell"), spot.cell());
            json.writeEndObject();
        }
    }

    /** The top left and bottom right of the rectangle around a blast. With the bomb's cell they fix the cross. */
    private static List<Cell> corners(BombPicture.Blast blast) {
        Cell first = blast.bomb();
        Cell last = blast.bomb();
        for (Cell cell : blast.burnt()) {
            first = new Cell(Math.min(first.row(), cell.row()), Math.min(first.col(), cell.col()));
            last = new Cell(Math.max(last.row(), cell.row()), Math.max(last.col(), cell.col()));
        }
        return List.of(first, last);
    }

    /** A bit for each cell, row by row and lowest bit first, in Base64. {@code board.js} unpacks it. */
    private static String pack(Collection<Cell> cells, List<String> rows) {
        int width = 0;
        for (String row : rows) {
            width = Math.max(width, row.length());
        }
        BitSet bits = new BitSet(width * rows.size());
        for (Cell cell : cells) {
            bits.set(cell.row() * width + cell.col());
        }
        return Base64.getEncoder().encodeToString(bits.toByteArray());
    }
}
