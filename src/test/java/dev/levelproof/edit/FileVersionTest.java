package dev.levelproof.edit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FileVersionTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSaveIsKeptEvenIfItsSizeAndTimeAreTheSame(boolean linked) throws IOException {
        Path file = file(linked);
        FileTime time = Files.getLastModifiedTime(file);
        FileVersion version = FileVersion.read(file);
        Files.setLastModifiedTime(Files.writeString(file, "saved!"), time);

        assertThatThrownBy(() -> version.replaceWith("mended".getBytes(UTF_8)))
                .isInstanceOf(NotEditable.class)
                .hasMessageContaining("saved in the meantime");
        assertThat(file).hasContent("saved!");
        assertThat(folder).isDirectoryNotContaining("glob:**.part");
    }

    @ParameterizedTest
    @ValueSource(strings = {"less", "a good deal more"})
    void everyNameOfAFileGetsTheNewBytes(String content) throws Exception {
        FileVersion.read(file(true)).replaceWith(content.getBytes(UTF_8));

        assertThat(folder.resolve("link")).hasContent(content);
        assertThat(Files.isSameFile(folder.resolve("link"), folder.resolve("file")))
                .isTrue();
        assertThat(folder).isDirectoryNotContaining("glob:**.part");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    @DisabledOnOs(OS.WINDOWS)
    void ownerGroupAndPermissionsStay(boolean linked) throws Exception {
        Path file = file(linked);
        assumeTrue(Files.getAttribute(file, "unix:uid").equals(0), "only root can give a file away");
        Files.setAttribute(file, "unix:uid", 1234);
        Files.setAttribute(file, "unix:gid", 2345);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw----"));
        Map<String, Object> before = Files.readAttributes(file, "unix:uid,gid,mode");

        FileVersion.read(file).replaceWith("mended".getBytes(UTF_8));

        assertThat(file).hasContent("mended");
        assertThat(Files.readAttributes(file, "unix:uid,gid,mode")).isEqualTo(before);
    }

    private Path file(boolean linked) throws IOException {
        Path file = Files.writeString(folder.resolve("file"), "before");
        if (linked) {
            Files.createLink(folder.resolve("link"), file);
        }
        return file;
    }
}
