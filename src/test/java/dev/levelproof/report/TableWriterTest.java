package dev.levelproof.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.report.TableWriter.Format;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class TableWriterTest {
    @Test
    void textIsAlignedAndSafeForATerminal() {
        assertThat(table(Format.TEXT)).isEqualTo("""
                title               n     n
                =1+1, "x"          -3  true
                a|b\uFFFD[2J    12345678.5
                -                 100   NaN
                """);
    }

    @Test
    void csvHoldsNoFormula() {
        assertThat(table(Format.CSV)).isEqualTo("""
                title,n,n
                "'=1+1, ""x\"\"",-3,true
                "a
                b\uFFFD[2J",12345678.5,
                '-,100,NaN
                """);
    }

    @Test
    void jsonKeepsTypesAndEveryColumn() {
        assertThat(table(Format.JSONL)).isEqualTo("""
                {"title":"=1+1, \\"x\\"","n":-3,"n_2":true}
                {"title":"a\\nb\\u001B[2J","n":12345678.5,"n_2":null}
                {"title":"-","n":100,"n_2":"NaN"}
                """);
    }

    private static String table(Format format) {
        StringWriter out = new StringWriter();
        TableWriter table = TableWriter.of(format, out);
        table.columns(List.of("title", "n", "n"));
        table.row(List.of("=1+1, \"x\"", -3, true));
        table.row(Arrays.asList("a\nb\033[2J", 12345678.5, null));
        table.row(List.of("-", new BigDecimal("100.00"), Double.NaN));
        table.finish();
        return out.toString();
    }
}
