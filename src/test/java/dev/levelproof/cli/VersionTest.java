package dev.levelproof.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.config.Version;
import java.util.Map;
import java.util.Properties;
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

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1.2.0      | abc1234   | false    | v1.2.0        | 1.2.0
            1.2.0      | abc1234   | false    | ''            | 1.2.0+abc1234
            1.2.0      | abc1234   | false    | v1.2.0-rc1    | 1.2.0+abc1234
            1.2.0      | abc1234   | true     | v1.2.0        | 1.2.0+abc1234.modified
            1.2.0      | ${commit} | ${dirty} | ${tag}        | 1.2.0+unknown
            ${version} | ${commit} | ${dirty} | ${tag}        | unknown
            """)
    void onlyAnUnchangedTagIsTheRelease(String number, String commit, String modified, String tag, String label) {
        Properties build = new Properties();
        build.putAll(Map.of("number", number, "commit", commit, "modified", modified, "tag", tag));

        assertThat(Version.label(build)).isEqualTo(label);
    }
}
