package dev.levelproof.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.config.Version;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.xml.sax.InputSource;

final class VersionTest {
    @Test
    void unpackagedClassesKnowTheVersionOfThePom() throws XPathExpressionException {
        String inPom = XPathFactory.newInstance()
                .newXPath()
                .evaluate("/*/*[local-name()='version']", new InputSource("pom.xml"));

        assertThat(Version.number()).isEqualTo(inPom);
        assertThat(Invocation.of("--version").out()).startsWith("levelproof " + inPom);
    }

    /** A version whose files are pinned is released, so the work after it must carry another number. */
    @Test
    void theVersionIsTheChangelogsNewestAndNoEarlierRelease() throws IOException {
        List<String> headings = Files.readAllLines(Path.of("CHANGELOG.md")).stream()
                .filter(line -> line.startsWith("## "))
                .map(line -> line.split(" ")[1])
                .toList();

        assertThat(headings.get(0)).isEqualTo(Version.number().replace("-SNAPSHOT", ""));
        try (Stream<Path> pinned = Files.list(Path.of("src/test/releases"))) {
            assertThat(pinned.filter(Files::isDirectory)
                            .map(folder -> folder.getFileName().toString()))
                    .containsExactlyInAnyOrderElementsOf(headings.subList(1, headings.size()));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1.2.0      | abc1234   | false    | 1.2.0+abc1234
            1.2.0      | abc1234   | true     | 1.2.0+abc1234.modified
            1.2.0      | ${commit} | ${dirty} | 1.2.0+unknown
            ${version} | ${commit} | ${dirty} | unknown
            """)
    void theLabelNamesTheCommit(String number, String commit, String modified, String label) {
        Properties build = new Properties();
        build.putAll(Map.of("number", number, "commit", commit, "modified", modified));

        assertThat(Version.label(build)).isEqualTo(label);
    }
}
