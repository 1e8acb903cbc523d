package dev.levelproof.pack;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.levelproof.level.Game;
import dev.levelproof.pack.io.Limits;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class FilesAndArchivesTest {
    private static final byte[] LEVEL = (Read.BOARD + "\n").getBytes(UTF_8);

    @TempDir
    private Path folder;

    private Path write(String name, byte[] content) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.write(folder.resolve(name), content);
    }

    private List<String> inFolder(String... names) {
        return Arrays.stream(names).map(name -> folder + "/" + name).toList();
    }

    static byte[] gzip(byte[] content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(content);
        }
        return bytes.toByteArray();
    }

    static byte[] zip(Map<String, byte[]> members) throws IOException {
        return zip(members, UTF_8, Deflater.DEFAULT_COMPRESSION);
    }

    private static byte[] zip(Map<String, byte[]> members, Charset names, int compression) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(bytes, names)) {
            out.setLevel(compression);
            for (Map.Entry<String, byte[]> member : members.entrySet()) {
                out.putNextEntry(new ZipEntry(member.getKey()));
                out.write(member.getValue());
            }
        }
        return bytes.toByteArray();
    }

    @Test
    void readsAFolderByNameAndCountsWhatItPassesOver() throws IOException {
        byte[] noise = new byte[4000];
        new Random(1).nextBytes(noise);
        write("b.sok", LEVEL);
        write("a/z", LEVEL);
        write("c.BOMB", LEVEL);
        write(".git/x.sok", LEVEL);
        write("empty.py", new byte[0]);
        write("photo\033.png", noise);

        Read read = Read.paths(folder);

        assertThat(read.packs()).isEqualTo(inFolder("a/z", "b.sok", "c.BOMB"));
        assertThat(read.levels()).extracting("game").containsExactly(Game.SOKOBAN, Game.SOKOBAN, Game.BOMB);
        assertThat(read.filesRead()).isEqualTo(3);
        assertThat(read.filesPassedOver()).isEqualTo(3);
        assertThat(read.messages()).hasSize(2).endsWith(folder + "/photo .png: passed over: it is binary");
    }

    @Test
    void refusesAMissingPathBeforeAnyLevel() throws IOException {
        Path good = write("a.sok", LEVEL);

        assertThatThrownBy(() -> Read.paths(good, folder.resolve("gone")))
                .isInstanceOf(PackException.class)
                .hasMessage(folder + "/gone: no such file or folder");
    }

    @Test
    void followsLinksButNotInCircles() throws IOException {
        Files.createSymbolicLink(folder.resolve("b.sok"), write("a.sok", LEVEL));
        Files.createSymbolicLink(folder.resolve("dangling"), folder.resolve("gone"));
        Files.createSymbolicLink(folder.resolve("self"), folder.resolve("self"));
        Files.createSymbolicLink(folder.resolve("up"), folder);

        Read read = Read.paths(folder);

        assertThat(read.packs()).isEqualTo(inFolder("a.sok", "b.sok", "dangling"));
        assertThat(read.faults()).containsExactly("", "", "unreadable-file");
        assertThat(read.messages()).hasSize(2);
    }

    @Test
    void readsAFileOnceWherePathsOverlap() throws IOException {
        Path file = write("a.sok", LEVEL);

        for (Read read : List.of(Read.paths(file, folder), Read.paths(folder, file), Read.paths(file, file))) {
            assertThat(read.levels()).hasSize(1);
            assertThat(read.messages()).singleElement().asString().contains("read already");
        }
    }

    @Test
    void opensArchivesWithinArchivesWhateverTheyAreCalled() throws IOException {
        byte[] zip = zip(Map.of(
                "dir/",
                new byte[0],
                "dir\\b.bomb.gz",
                gzip(LEVEL),
                "a.dat",
                zip(Map.of("inner", LEVEL)),
                "__MACOSX/._a",
                LEVEL));

        Read read = Read.paths(write("packs.txt", zip));

        assertThat(read.packs()).isEqualTo(inFolder("packs.txt!a.dat!inner", "packs.txt!dir/b.bomb.gz"));
        assertThat(read.levels()).extracting("game").containsExactly(Game.SOKOBAN, Game.BOMB);
        assertThat(read.filesPassedOver()).isEqualTo(1);
        assertThat(Read.bytes(zip).boards()).containsExactly(Read.ROWS, Read.ROWS);
    }

    @Test
    void readsTarBzip2AndAppendedGzip() throws IOException {
        ByteArrayOutputStream tar = new ByteArrayOutputStream();
        try (TarArchiveOutputStream out = new TarArchiveOutputStream(new BZip2CompressorOutputStream(tar))) {
            for (String name : List.of("./one.sok", "two.sok")) {
                TarArchiveEntry entry = new TarArchiveEntry(name);
                entry.setSize(LEVEL.length);
                out.putArchiveEntry(entry);
                out.write(LEVEL);
                out.closeArchiveEntry();
            }
        }
        ByteArrayOutputStream appended = new ByteArrayOutputStream();
        appended.writeBytes(gzip(LEVEL));
        appended.writeBytes(gzip(LEVEL));

        assertThat(Read.bytes(tar.toByteArray()).packs()).containsExactly("-!one.sok", "-!two.sok");
        assertThat(Read.bytes(appended.toByteArray()).faults()).containsExactly("", "");
    }

    @Test
    void decodesMemberNamesFromWindows() throws IOException {
        for (var name : Map.of("Größe.sok", "IBM437", "推箱子/关卡.txt", "GBK").entrySet()) {
            byte[] zip = zip(Map.of(name.getKey(), LEVEL), Charset.forName(name.getValue()), 1);

            assertThat(Read.bytes(zip).packs()).containsExactly("-!" + name.getKey());
        }
    }

    @Test
    void anArchiveCutShortAnywhereNeverPassesAndGivesOnlyWholeLevels() throws IOException {
        byte[] pack = ("Ice\n" + Read.BOARD + "\n").repeat(3).getBytes(UTF_8);
        for (byte[] whole : List.of(gzip(pack), zip(Map.of("a", pack)))) {
            for (int length = 4; length < whole.length; length++) {
                Read read = Read.bytes(Arrays.copyOf(whole, length));

                assertThat(read.faults()).as("cut at %d", length).last().isEqualTo("unreadable-file");
                assertThat(read.boards()).isSubsetOf(Read.ROWS, List.of());
            }
        }
    }

    @Test
    void noticesAChangedByteInAZipAndReadsTheOtherMembers() throws IOException {
        byte[] zip = zip(Map.of("a", "#@ $.#\n\n".getBytes(UTF_8), "b", LEVEL), UTF_8, Deflater.NO_COMPRESSION);

        Read read = Read.bytes(new String(zip, ISO_8859_1).replace("@ $", "@#$").getBytes(ISO_8859_1));

        assertThat(read.faults()).endsWith("unreadable-file", "");
    }

    @Test
    void saysWhatToDoWithFormatsThatItCannotOpen() {
        assertThat(Read.bytes("7z\274\257'\034".getBytes(ISO_8859_1))
                        .only()
                        .faults()
                        .get(0)
                        .message())
                .contains("unpack");
        assertThat(Read.text("{\\rtf1 #####\\\n}").only().faults().get(0).message())
                .contains("plain text");
    }

    @Test
    void refusesArchivesThatExpandOrNestTooFar() throws IOException {
        byte[] vast = (" ".repeat(999) + "\n").repeat(30_000).getBytes(UTF_8);
        byte[] nested = LEVEL;
        for (int i = 0; i < Limits.ARCHIVE_DEPTH; i++) {
            nested = gzip(nested);
        }
        write("a.gz", gzip(vast));
        write("b.zip", zip(Map.of("1", vast, "2", LEVEL)));
        write("c.gz", gzip(nested));
        write("d.gz", nested);

        assertThat(Read.paths(folder).faults()).containsExactly("too-large", "too-large", "", "too-large", "");
    }
}
