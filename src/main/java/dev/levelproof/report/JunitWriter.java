package dev.levelproof.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.levelproof.level.FailOn;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Result;
import dev.levelproof.level.Source;
import dev.levelproof.level.Verdict;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/**
 * JUnit XML: a suite for each pack and a test for each level. A level fails if it fails the run, and is skipped if
 * it is unknown. GitLab refuses a file of 30 MB, so of a very large run only the gravest tests are written, and one
 * more that counts the rest.
 */
public final class JunitWriter implements ResultWriter {
    private static final long MOST_BYTES = 25_000_000;
    private static final int MOST_TESTS_IN_SUITE = 10_000;

    /** What the tags of a suite take, beside its name. */
    private static final long SUITE_BYTES = 120;

    /** The longest that a character of a name becomes, which is the entity of a quotation mark. */
    private static final long BYTES_A_CHARACTER = 6;

    /** In rising gravity. */
    private enum Status {
        PASSING,
        SKIPPED,
        FAILING,
        FAULTY
    }

    /** A test, and its finished element. */
    private record Case(String suite, Status status, double seconds, String xml) {}

    private final Writer out;
    private final FailOn failOn;
    private final GravestFirst<Status, Case> cases;
    private final Map<Status, String> latestSuite = new EnumMap<>(Status.class);

    /** Takes each piece of XML, so that its size is known before it is given a place. */
    private final StringWriter piece = new StringWriter();

    private final XMLStreamWriter xml;

    public JunitWriter(Writer out, FailOn failOn) {
        this(out, failOn, MOST_BYTES);
    }

    JunitWriter(Writer out, FailOn failOn, long mostBytes) {
        try {
            this.xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(piece);
        } catch (XMLStreamException e) {
            throw new IllegalStateException("The JDK has no XML writer", e);
        }
        this.out = out;
        this.failOn = failOn;
        this.cases = new GravestFirst<>(Status.class, Long.MAX_VALUE, mostBytes);
    }

    @Override
    public void write(Result result) throws IOException {
        Status status = failOn.isReachedBy(result)
                ? Status.FAILING
                : result.verdict() == Verdict.UNKNOWN ? Status.SKIPPED : Status.PASSING;
        try {
            writeTest(result, status);
            keep(new Case(result.level().source().pack(), status, result.seconds(), takePiece()));
        } catch (XMLStreamException e) {
            throw new IOException(e);
        }
    }

    @Override
    public void finish(Summary summary) throws IOException {
        try {
            for (String fault : summary.faults()) {
                keep(remark("internal faults", Status.FAULTY, fault));
            }
            out.write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"Levelproof\">");
            List<Case> kept = cases.kept();
            int from = 0;
            for (int to = 1; to <= kept.size(); to++) {
                if (to == kept.size()
                        || to - from == MOST_TESTS_IN_SUITE
                        || !kept.get(to).suite().equals(kept.get(from).suite())) {
                    writeSuite(kept.subList(from, to));
                    from = to;
                }
            }
            if (!cases.leftOut().isEmpty()) {
                writeSuite(List.of(leftOut(cases.leftOut())));
            }
            out.write("\n</testsuites>\n");
            out.flush();
        } catch (XMLStreamException e) {
            throw new IOException(e);
        }
    }

    /** A suite's tags are charged to its first test of each status, which is the last of them to give way. */
    private void keep(Case test) {
        boolean first = !test.suite().equals(latestSuite.put(test.status(), test.suite()));
        long suiteBytes = first ? SUITE_BYTES + BYTES_A_CHARACTER * test.suite().length() : 0;
        cases.add(test.status(), test, test.xml().getBytes(UTF_8).length + suiteBytes);
    }

    private Case leftOut(Map<Status, Long> counts) throws XMLStreamException {
        String told = counts.entrySet().stream()
                .map(count -> Text.count(count.getValue(), count.getKey().name().toLowerCase(Locale.ROOT) + " level"))
                .collect(Collectors.joining(", "));
        Status status = counts.containsKey(Status.FAILING) ? Status.FAILING : Status.SKIPPED;
        return remark("left out", status, "Left out to keep this file small: " + told);
    }

    /** A test that stands for no level. */
    private Case remark(String suite, Status status, String message) throws XMLStreamException {
        start(2, "testcase", "name", message, "classname", suite);
        start(
                3,
                status == Status.FAULTY ? "error" : status == Status.FAILING ? "failure" : "skipped",
                "message",
                message);
        xml.writeEndElement();
        end(2);
        return new Case(suite, status, 0, takePiece());
    }

    private void writeSuite(List<Case> suite) throws XMLStreamException, IOException {
        start(
                1,
                "testsuite",
                "name",
                suite.get(0).suite(),
                "tests",
                suite.size(),
                "errors",
                count(suite, Status.FAULTY));
        attributes("failures", count(suite, Status.FAILING), "skipped", count(suite, Status.SKIPPED));
        attributes("time", time(suite.stream().mapToDouble(Case::seconds).sum()));
        // Closes the tag.
        xml.writeCharacters("");
        out.write(takePiece());
        for (Case test : suite) {
            out.write(test.xml());
        }
        end(1);
        out.write(takePiece());
    }

    private void writeTest(Result result, Status status) throws XMLStreamException {
        Source source = result.level().source();
        start(2, "testcase", "name", Text.name(result.level()), "classname", source.pack());
        attributes("file", PackPaths.fileOf(source.pack()), "line", source.line(), "time", time(result.seconds()));
        if (status == Status.SKIPPED) {
            start(3, "skipped", "message", "UNKNOWN: the budget ran out before a verdict");
            xml.writeEndElement();
        }
        if (result.findings().isEmpty()) {
            xml.writeEndElement();
            return;
        }
        Finding failure = result.findings().stream()
                .filter(failOn::isReachedBy)
                .findFirst()
                .orElse(null);
        if (failure != null) {
            start(3, "failure", "type", failure.rule(), "message", result.verdict() + ": " + failure.message());
        } else {
            start(3, "system-out");
        }
        xml.writeCharacters(Diagnostics.inFull(result, result.findings(), Style.PLAIN));
        xml.writeEndElement();
        end(2);
    }

    private String takePiece() throws XMLStreamException {
        xml.flush();
        String text = piece.toString();
        piece.getBuffer().setLength(0);
        return text;
    }

    private void start(int depth, String element, Object... namesAndValues) throws XMLStreamException {
        xml.writeCharacters("\n" + "  ".repeat(depth));
        xml.writeStartElement(element);
        attributes(namesAndValues);
    }

    private void attributes(Object... namesAndValues) throws XMLStreamException {
        for (int i = 0; i < namesAndValues.length; i += 2) {
            xml.writeAttribute(namesAndValues[i].toString(), Text.printable(namesAndValues[i + 1].toString()));
        }
    }

    private void end(int depth) throws XMLStreamException {
        xml.writeCharacters("\n" + "  ".repeat(depth));
        xml.writeEndElement();
    }

    private static long count(List<Case> suite, Status status) {
        return suite.stream().filter(test -> test.status() == status).count();
    }

    private static BigDecimal time(double seconds) {
        return BigDecimal.valueOf(Math.round(seconds * 1000), 3);
    }
}
