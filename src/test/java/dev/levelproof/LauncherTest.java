package dev.levelproof;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The installed launcher and a real JVM, in the environments that CI images have. */
@DisabledOnOs(OS.WINDOWS)
final class LauncherTest {
    @TempDir
    Path folder;

    /** The jar only points to the classes under test. */
    @BeforeEach
    void install() throws IOException {
        for (String script : new String[] {"bin/levelproof", "lib/launcher.sh"}) {
            Files.createDirectories(folder.resolve(script).getParent());
            Files.copy(Path.of("src/dist", script), folder.resolve(script));
        }
        Manifest manifest = new Manifest();
        Attributes attributes = manifest.getMainAttributes();
        attributes.put(Attributes.Name.MANIFEST_VERSION, "1.0");
        attributes.put(Attributes.Name.MAIN_CLASS, "dev.levelproof.cli.Main");
        attributes.put(
                Attributes.Name.CLASS_PATH,
                Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                        .map(entry -> Path.of(entry).toUri().toString())
                        .collect(Collectors.joining(" ")));
        new JarOutputStream(Files.newOutputStream(folder.resolve("lib/levelproof.jar")), manifest).close();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "JAVA_OPTS=-XX:+UseG1GC",
                "JAVA_TOOL_OPTIONS=-XX:+UseG1GC",
                "JDK_JAVA_OPTIONS=-XX:+UseG1GC",
                "_JAVA_OPTIONS=-XX:+UseG1GC",
                "JDK_JAVA_OPTIONS=@options",
                "JAVA_TOOL_OPTIONS=-XX:VMOptionsFile=options"
            })
    void theUsersCollectorWins(String setting) throws Exception {
        Files.writeString(folder.resolve("options"), "-XX:+UseG1GC\n");
        assertThat(collectorUnder(setting)).contains("Using G1");
    }

    @Test
    void flagsThatOnlyLookLikeACollectorLeaveTheLaunchersOwn() throws Exception {
        assertThat(collectorUnder("_JAVA_OPTIONS='-XX:+UseCompressedOops -XX:MaxGCPauseMillis=99 -Dmail=a@b'"))
                .contains("Using Parallel");
    }

    @Test
    void theBuildNamesNoCollectorToClashWithTheUsers() throws IOException {
        assertThat(Files.readString(Path.of(".mvn/jvm.config"))).doesNotContainPattern("Use\\w+GC");
    }

    /** The shell spells the name, so that the locale of the tests plays no part. */
    @ParameterizedTest
    @ValueSource(strings = {"LC_ALL=C", "", "LANG=xx_YY.UTF-8", "LANG=C.UTF-8 LC_TIME=xx_YY"})
    void aPathNeedNotBeAscii(String locale) throws Exception {
        String said = shell("""
                pack=$(printf 'caf\\303\\251.sok')
                trap 'rm "$pack"' EXIT
                printf '%%s\\n' '#####' '#@$.#' '#####' >"$pack"
                %s sh bin/levelproof solve "$pack" --format jsonl""".formatted(locale));
        assertThat(said).contains("café.sok", "SOLVED");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void withoutTheLauncherTheLocaleIsBlamed() throws Exception {
        String said = shell("""
                LC_ALL=C "$JAVA_HOME/bin/java" -jar lib/levelproof.jar solve "$(printf 'caf\\303\\251.sok')"
                [ $? -eq 2 ]""");
        assertThat(said).contains("set LC_ALL=C.UTF-8");
    }

    /** A dry run starts the JVM, which is all that is asked here. */
    private String collectorUnder(String setting) throws Exception {
        return shell("export " + setting + "; JAVA_OPTS=\"$JAVA_OPTS -Xlog:gc --dry-run\" sh bin/levelproof");
    }

    private String shell(String script) throws Exception {
        ProcessBuilder builder = new ProcessBuilder("sh", "-c", script)
                .directory(folder.toFile())
                .redirectErrorStream(true);
        builder.environment().keySet().retainAll(Set.of("PATH"));
        builder.environment().putAll(Map.of("JAVA_HOME", System.getProperty("java.home"), "CI", "true"));
        Process process = builder.start();
        String said = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(said).isZero();
        return said;
    }
}
