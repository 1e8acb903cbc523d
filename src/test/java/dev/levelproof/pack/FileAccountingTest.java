package dev.levelproof.pack;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every file that should hold levels gives one or an error, and no other file does. */
class FileAccountingTest {
    private static final String UNITY = "%YAML 1.1|%TAG !u! tag:unity3d.com,2011:|--- !u!114 &7|";
    private static final String LFS = "version https://git-lfs.github.com/spec/v1|oid sha256:0|size 9";

    @TempDir
    private Path folder;

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text.replace('|', '\n'), ISO_8859_1);
    }

    private List<String> names(Read read) {
        return read.packs().stream().map(FileNames::lastPart).toList();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            value = {
                "a.json ~ '' ~ empty",
                "a.csv ~ " + LFS + " ~ LFS",
                "a.sok ~ to do ~ no board",
                "a.bomb.gz ~ to do ~ no board",
                "a.yaml ~ a: 1|<<<<<<< HEAD|b: 1|=======|>>>>>>> other ~ line 2 starts a merge conflict",
                "a.js ~ a = ['#####',|<<<<<<< HEAD|'#@$.#', ~ conflict",
                "a.asset ~ " + UNITY + "MonoBehaviour:|  boxes:|  - {x: 1, y: 1} ~ Unity",
                "Level3.unity ~ " + UNITY + " ~ Unity",
                "a.tscn ~ [gd_scene format=3]|layer_0/tile_data = PackedInt32Array(0, 1) ~ Godot",
                "a.p8 ~ pico-8 cartridge // http://www.pico-8.com ~ JSON Lines"
            })
    void failsInAFolder(String name, String text, String cause) throws IOException {
        write(name, text);

        Read read = Read.paths(folder);

        assertThat(read.faults()).containsExactly("unreadable-file");
        assertThat(read.fault()).contains(cause);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            value = {
                "__init__.py ~ ''",
                "logo.png ~ " + LFS,
                "settings.json ~ {}",
                "notes.txt ~ to do",
                "a.js ~ <<<<<<< HEAD|a = 1",
                "Menu.unity ~ " + UNITY + "Camera:",
                "menu.tscn ~ [gd_scene format=3]"
            })
    void failsOnlyWhenNamed(String name, String text) throws IOException {
        Path file = write(name, text);

        assertThat(Read.paths(folder).levels()).isEmpty();
        assertThat(Read.paths(file).faults()).containsExactly("unreadable-file");
    }

    @Test
    void aFileThatIsNumberedLikeAPackFailsInItsPlace() throws IOException {
        write("level1.dat", "to do");
        write("level1.png", "a picture");
        write("level2.dat", Read.BOARD);
        write("level10.dat", "to do");
        write("level011.dat", Read.BOARD);
        write("level.dat", "settings");

        Read read = Read.paths(folder);

        assertThat(names(read)).containsExactly("level1.dat", "level2.dat", "level10.dat", "level011.dat");
        assertThat(read.faults()).containsExactly("unreadable-file", "", "unreadable-file", "");
        assertThat(read.filesPassedOver()).isEqualTo(2);
    }

    @Test
    void backupsAndTheFoldersOfToolsAreNoLevels() throws IOException {
        for (String name : List.of("a.sok", "a.sok~", "a.sok.orig", "#a.sok#", "node_modules/b.sok")) {
            write(name, Read.BOARD);
        }

        assertThat(names(Read.paths(folder))).containsExactly("a.sok");
        assertThat(Read.paths(folder.resolve("a.sok~")).faults()).containsExactly("");
    }

    @Test
    void aConflictFarIntoAFileEndsItThere() throws IOException {
        Read read = Read.paths(write("a.sok", (Read.BOARD + "|").repeat(4000) + "<<<<<<< HEAD|" + Read.BOARD));

        assertThat(read.levels()).hasSize(4001);
        assertThat(read.levels().get(4000).faults().get(0).message()).contains("line 16001 starts a merge conflict");
    }

    @Test
    void bytesThatDoNotFitTheEncodingAreNamedOnce() throws IOException {
        Path file = write("a.sok", (Read.BOARD + "|").repeat(4000) + ("Caf\u00e9|" + Read.BOARD + "|").repeat(2));

        assertThat(Read.paths(file).messages()).singleElement().asString().contains("a.sok:16001:", "--encoding");
        assertThat(PackFile.undecodedLine(file, Read.DEFAULT)).hasValue(16001);
        assertThat(Read.of(
                                List.of(file.toString()),
                                Read.DEFAULT.withEncoding(ISO_8859_1),
                                InputStream.nullInputStream())
                        .messages())
                .isEmpty();
    }

    @Test
    void aLinkInAnArchiveFailsOnlyIfItsPackIsMissing() throws IOException {
        byte[] level = Read.BOARD.getBytes(ISO_8859_1);
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(Files.newOutputStream(folder.resolve("a.tar")));
                ZipArchiveOutputStream zip = new ZipArchiveOutputStream(folder.resolve("b.zip"))) {
            for (String target : List.of("../real.sok", "gone.sok")) {
                String name = target.equals("gone.sok") ? "links/lost.sok" : "links/kept.sok";
                TarArchiveEntry inTar = new TarArchiveEntry(name, TarConstants.LF_SYMLINK);
                inTar.setLinkName(target);
                tar.putArchiveEntry(inTar);
                tar.closeArchiveEntry();
                ZipArchiveEntry inZip = new ZipArchiveEntry(name);
                inZip.setUnixMode(UnixStat.LINK_FLAG | UnixStat.DEFAULT_LINK_PERM);
                zip.putArchiveEntry(inZip);
                zip.write(target.getBytes(ISO_8859_1));
                zip.closeArchiveEntry();
            }
            TarArchiveEntry real = new TarArchiveEntry("real.sok");
            real.setSize(level.length);
            tar.putArchiveEntry(real);
            tar.write(level);
            tar.closeArchiveEntry();
            zip.putArchiveEntry(new ZipArchiveEntry("real.sok"));
            zip.write(level);
            zip.closeArchiveEntry();
        }

        Read read = Read.paths(folder);

        assertThat(names(read)).containsExactly("real.sok", "lost.sok", "lost.sok", "real.sok");
        assertThat(read.faults()).containsExactly("", "unreadable-file", "unreadable-file", "");
        assertThat(read.messages()).hasSize(2).allMatch(message -> message.contains("link to ../real.sok"));
    }
}
