package dev.levelproof.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

/** Holds docs/api.md to its word. */
final class DocumentedUseTest {
    private static final String CLASS_PATH = System.getProperty("java.class.path");

    @Test
    void theExampleCompilesAndPassesWithoutSpring(@TempDir Path folder) throws IOException, ClassNotFoundException {
        compileExample(folder);
        SummaryGeneratingListener listener = new SummaryGeneratingListener();

        try (WatchingLoader loader = new WatchingLoader(folder)) {
            LauncherFactory.create()
                    .execute(
                            LauncherDiscoveryRequestBuilder.request()
                                    .selectors(selectClass(loader.loadClass("LevelsTest")))
                                    .build(),
                            listener);

            TestExecutionSummary summary = listener.getSummary();
            assertThat(summary.getFailures())
                    .extracting(TestExecutionSummary.Failure::getException)
                    .isEmpty();
            assertThat(summary.getTestsSucceededCount())
                    .isEqualTo(
                            Levelproof.defaults().read(Path.of("input-levels")).size() + 1);
            assertThat(loader.asked)
                    .contains("dev.levelproof.sokoban.SokobanEngine", "dev.levelproof.bomb.BombEngine")
                    .noneMatch(name -> name.matches("(org\\.springframework|org\\.h2|java\\.sql|picocli)\\..*"));
        }
    }

    @Test
    void aDependentProjectGetsOnlyTheLibrariesThatThePageNames() throws XPathExpressionException {
        String inherited = "/*/*[local-name()='dependencies']/*[not(*[local-name()='optional']='true')]"
                + "[not(*[local-name()='scope'][.='test' or .='provided'])]/*[local-name()='artifactId']";
        NodeList found = (NodeList) XPathFactory.newInstance()
                .newXPath()
                .evaluate(inherited, new InputSource("pom.xml"), XPathConstants.NODESET);

        assertThat(IntStream.range(0, found.getLength())
                        .mapToObj(i -> found.item(i).getTextContent()))
                .containsExactlyInAnyOrder(
                        "jspecify",
                        "tika-encoding-detector-mojibuster",
                        "commons-io",
                        "snakeyaml-engine",
                        "jackson-core",
                        "jackson-databind",
                        "commons-csv",
                        "commons-compress");
    }

    private static void compileExample(Path folder) throws IOException {
        Matcher example =
                Pattern.compile("```java\n(.*?)```", Pattern.DOTALL).matcher(Files.readString(Path.of("docs/api.md")));
        assertThat(example.find()).as("docs/api.md has a Java example").isTrue();
        Path source = Files.writeString(folder.resolve("LevelsTest.java"), example.group(1));
        ByteArrayOutputStream errors = new ByteArrayOutputStream();

        int exitCode = ToolProvider.getSystemJavaCompiler()
                .run(null, null, errors, "-proc:none", "--release", "17", "-cp", CLASS_PATH, source.toString());

        assertThat(exitCode).as("%s", errors).isZero();
    }

    /** Loads everything but JUnit afresh, so that it sees each class that the example needs. */
    private static final class WatchingLoader extends URLClassLoader {
        private final Set<String> asked = ConcurrentHashMap.newKeySet();

        WatchingLoader(Path example) throws IOException {
            super(urls(example), ClassLoader.getPlatformClassLoader());
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            asked.add(name);
            return name.startsWith("org.junit.") ? Class.forName(name) : super.loadClass(name, resolve);
        }

        private static URL[] urls(Path example) throws IOException {
            List<URL> urls = new ArrayList<>(List.of(example.toUri().toURL()));
            for (String entry : CLASS_PATH.split(File.pathSeparator)) {
                urls.add(Path.of(entry).toUri().toURL());
            }
            return urls.toArray(URL[]::new);
        }
    }
}
