package dev.levelproof.report;

import dev.levelproof.level.FailOn;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Footprint;
import dev.levelproof.level.Result;
import dev.levelproof.level.Source;
import dev.levelproof.level.Verdict;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/**
 * JUnit XML: a suite for each pack and a test for each level. A level fails if it fails the run, and is skipped if
 * it is unknown. A suite's counts stand before its tests, so a very long pack is cut into several suites.
 */
public final class JunitWriter implements ResultWriter {
    private static final int MOST_TESTS_IN_SUITE = 10_000;
    private static final long MOST_BYTES_IN_SUITE = 3 * Footprint.BLOCK;

    private final XMLStreamWriter xml;
    private final FailOn failOn;
    private final List<Result> suite = new ArrayList<>();
    private long suiteBytes;
    private boolean started;

    public JunitWriter(Writer out, FailOn failOn) {
        try {
            this.xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out);
        } catch (XMLStreamException e) {
            throw new IllegalStateException("The JDK has no XML writer", e);
        }
        this.failOn = failOn;
    }

    @Override
    public void write(Result result) throws IOException {
        if (suite.size() == MOST_TESTS_IN_SUITE
                || suiteBytes >= MOST_BYTES_IN_SUITE
                || (!suite.isEmpty() && !packOf(result).equals(packOf(suite.get(0))))) {
            try {
                writeSuite();
            } catch (XMLStreamException e) {
                throw asIoException(e);
            }
        }
        suite.add(result);
        suiteBytes += Footprint.of(result);
    }

    @Override
    public void finish(Summary summary) throws IOException {
        try {
            writeSuite();
            writeFaults(summary.faults());
            end(0);
            xml.writeCharacters("\n");
            xml.flush();
        } catch (XMLStreamException e) {
            throw asIoException(e);
        }
    }

    private void writeSuite() throws XMLStreamException {
        if (!started) {
            xml.writeStartDocument("UTF-8", "1.0");
            start(0, "testsuites", "name", "Levelproof");
            started = true;
        }
        if (suite.isEmpty()) {
            return;
        }
        start(1, "testsuite", "name", packOf(suite.get(0)), "tests", suite.size(), "errors", 0);
        attributes("failures", suite.stream().filter(failOn::isReachedBy).count());
        attributes("skipped", suite.stream().filter(this::isSkipped).count());
        attributes("time", time(suite.stream().mapToDouble(Result::seconds).sum()));
        for (Result result : suite) {
            writeTest(result);
        }
        end(1);
        suite.clear();
        suiteBytes = 0;
    }

    private void writeTest(Result result) throws XMLStreamException {
        Source source = result.level().source();
        start(2, "testcase", "name", Text.name(result.level()), "classname", source.pack());
        attributes("file", PackPaths.fileOf(source.pack()), "line", source.line(), "time", time(result.seconds()));
        if (result.findings().isEmpty()) {
            writeSkipped(result);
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
            writeSkipped(result);
            start(3, "system-out");
        }
        xml.writeCharacters(Diagnostics.inFull(result, result.findings(), Style.PLAIN));
        xml.writeEndElement();
        end(2);
    }

    private void writeSkipped(Result result) throws XMLStreamException {
        if (isSkipped(result)) {
            start(3, "skipped", "message", "UNKNOWN: the budget ran out before a verdict");
            xml.writeEndElement();
        }
    }

    private void writeFaults(List<String> faults) throws XMLStreamException {
        if (faults.isEmpty()) {
            return;
        }
        start(1, "testsuite", "name", "internal faults", "tests", faults.size(), "errors", faults.size());
        attributes("failures", 0);
        for (String fault : faults) {
            start(2, "testcase", "name", fault, "classname", "internal faults");
            start(3, "error", "message", fault);
            xml.writeEndElement();
            end(2);
        }
        end(1);
    }

    private boolean isSkipped(Result result) {
        return result.verdict() == Verdict.UNKNOWN && !failOn.isReachedBy(result);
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

    private static String packOf(Result result) {
        return result.level().source().pack();
    }

    private static BigDecimal time(double seconds) {
        return BigDecimal.valueOf(Math.round(seconds * 1000), 3);
    }

    private static IOException asIoException(XMLStreamException e) {
        return e.getCause() instanceof IOException cause ? cause : new IOException(e);
    }
}
