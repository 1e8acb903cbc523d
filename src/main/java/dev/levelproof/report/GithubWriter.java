package dev.levelproof.report;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Result;
import dev.levelproof.level.Source;
import java.io.IOException;
import java.io.Writer;

/** GitHub Actions workflow commands, which put each finding that nothing excuses on its line of a pull request. */
public final class GithubWriter implements ResultWriter {
    private final Writer out;

    public GithubWriter(Writer out) {
        this.out = out;
    }

    @Override
    public void write(Result result) throws IOException {
        Source source = result.level().source();
        for (Finding finding : result.findings()) {
            if (finding.excuse() != Finding.Excuse.NONE) {
                continue;
            }
            Place place = Place.of(source, finding);
            String command = switch (finding.severity()) {
                case ERROR -> "error";
                case WARNING -> "warning";
                case NOTE -> "notice";
            };
            // The log shows only the message, so that names the place too.
            String message = Text.printable(source.pack() + ":" + Text.lineOf(source, finding) + ": " + finding.rule()
                            + " in " + Text.name(result.level()))
                    + ": " + Diagnostics.message(result, finding);
            out.write("::" + command + " file=" + property(place.file()) + ",line=" + place.line()
                    + (place.column() > 0 ? ",col=" + place.column() : "")
                    + ",title=" + property("Levelproof " + finding.rule()) + "::" + data(message) + "\n");
        }
    }

    @Override
    public void finish(Summary summary) throws IOException {
        for (String fault : summary.faults()) {
            out.write("::error title=Levelproof internal fault::" + data(Text.printable(fault)) + "\n");
        }
        out.write(SummaryText.of(summary, Style.PLAIN));
    }

    private static String data(String text) {
        return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A");
    }

    private static String property(String text) {
        return data(Text.printable(text)).replace(":", "%3A").replace(",", "%2C");
    }
}
