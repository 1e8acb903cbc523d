package dev.levelproof.workflow.output;

import dev.levelproof.config.Catalogue;
import dev.levelproof.config.Version;
import dev.levelproof.level.FailOn;
import dev.levelproof.report.GithubWriter;
import dev.levelproof.report.JsonlWriter;
import dev.levelproof.report.JunitWriter;
import dev.levelproof.report.ResultWriter;
import dev.levelproof.report.SarifWriter;
import dev.levelproof.report.Style;
import dev.levelproof.report.TextWriter;
import java.io.Writer;

/** The formats in which a run's results can be written. */
public enum OutputFormat {
    TEXT,
    JSONL,
    JUNIT,
    SARIF,
    GITHUB;

    public FileForm form() {
        return switch (this) {
            case TEXT, GITHUB -> FileForm.TEXT_REPORT;
            case JSONL -> FileForm.RESULTS;
            case JUNIT -> FileForm.JUNIT;
            case SARIF -> FileForm.SARIF;
        };
    }

    public ResultWriter open(Writer out, Style style, TextWriter.Show show, FailOn failOn) {
        return switch (this) {
            case TEXT -> new TextWriter(out, style, show);
            case JSONL -> new JsonlWriter(out);
            case JUNIT -> new JunitWriter(out, failOn);
            case SARIF -> new SarifWriter(out, Catalogue.rules(), Version.number());
            case GITHUB -> new GithubWriter(out);
        };
    }
}
