package dev.levelproof.pack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Source;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class SlcTest {
    private static final String LEVEL = "<Level Id='a'><L>#####</L><L>#@$.#</L><L>#####</L></Level>\n";
    private static final String PACK = """
            <?xml version="1.0" encoding="ISO-8859-1"?>
            <!DOCTYPE SokobanLevels SYSTEM "SokobanLev.dtd">
            <SokobanLevels xsi:schemaLocation="SokobanLev.xsd">
              <Title>Ours &eacute;</Title>
              <LevelCollection Copyright="All">
                <Level Id="Café &amp; cr&#xE8;me" Copyright="One">
                  <L> #####</L>
                  <L> #@$.#</L>
                  <L> #####</L>
                </Level>
                <Level><L>5#</L><L><![CDATA[#pb.#]]></L><L>
            5#
                </L></Level>
              </LevelCollection>
            </SokobanLevels>
            """;

    private static Read levels(String levels) {
        return Read.text("<SokobanLevels><LevelCollection>\n" + levels + "</LevelCollection></SokobanLevels>");
    }

    @ParameterizedTest
    @CsvSource({"ISO-8859-1, ISO-8859-1", "UTF-8, UTF-8", "UTF-8, UTF-16", "UTF-16, UTF-16LE"})
    void readsTheEncodingThatIsMarkedOrDeclared(String declared, Charset saved) {
        Read read = Read.bytes(PACK.replace("ISO-8859-1", declared).getBytes(saved));

        assertThat(read.titles()).containsExactly("Café & crème", null);
        assertThat(read.notes("Author")).containsExactly("One", "All");
        assertThat(read.boards()).containsOnly(Read.ROWS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16", "nonsense"})
    void saysSoIfTheDeclarationCannotBeTrue(String declared) {
        String pack = PACK.replace("ISO-8859-1", declared);

        assertThat(Read.text(pack).fault()).contains("declares the encoding", "--encoding");
        assertThat(Read.text(pack, Read.DEFAULT.withEncoding(StandardCharsets.UTF_8))
                        .titles())
                .containsExactly("Café & crème", null);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void mapsCellsToTheirPlaceInTheFile(String ending) {
        Read read = Read.text(PACK.replace("\n", ending));
        Source source = read.levels().get(0).source();

        assertThat(source.lineOf(new Cell(1, 1))).isEqualTo(8);
        assertThat(source.columnOf(new Cell(1, 1))).isEqualTo("      <L> #@".length());
        assertThat(read.levels().get(1).source().margin()).isEqualTo(Source.ENCODED);
    }

    @Test
    void neverLoadsOrExpandsWhatADoctypeDeclares(@TempDir Path folder) throws IOException {
        Path outside = Files.writeString(folder.resolve("row.txt"), "@$.");
        Path dtd = Files.writeString(folder.resolve("levels.dtd"), "<!ATTLIST Level Id CDATA 'loaded'>");

        Read read = Read.text("<!DOCTYPE SokobanLevels SYSTEM '" + dtd.toUri() + "' [<!-- it's <b> -->"
                + "<!ENTITY a SYSTEM '" + outside.toUri() + "'><!ENTITY c '<L>]>'>]>"
                + "<SokobanLevels><Level><L>#&a;&c;#</L></Level></SokobanLevels>");

        assertThat(read.only().rows()).containsExactly("#&a;&c;#");
        assertThat(read.only().title()).isNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"<Level><L>###</Level>", "<L>###</L>", "<Level><Level/></Level>", "<Level Id='<"})
    void keepsTheLevelsBeforeDamageAndSaysWhereItIs(String damage) {
        Read read = levels(LEVEL + damage);

        assertThat(read.faults()).containsExactly("", "unreadable-file");
        assertThat(read.levels().get(1).faults().get(0).message()).contains("after level 1", "line 3");
    }

    @Test
    void aLevelWithoutRowsIsStillALevel() {
        assertThat(levels("<Level Id='empty'/>" + LEVEL).titles()).containsExactly("empty", "a");
    }

    @Test
    void refusesWhatIsPastALimit() {
        assertThat(levels("<Level>" + "<L>#</L>".repeat(999) + "</Level>" + LEVEL)
                        .faults())
                .containsExactly("too-large", "");
        assertThat(levels(LEVEL + "<a>".repeat(200)).faults()).containsExactly("", "too-large");
        assertThat(levels(LEVEL + "<!--" + " ".repeat(9_000_000)).faults()).containsExactly("", "too-large");
    }
}
