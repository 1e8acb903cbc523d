package dev.levelproof.pack;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.pack.io.Limits;
import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class EncodingsTest {
    private static final String MARK = Character.toString(0xFEFF);
    private static final String PACK = "Café 仓库\n\n######\n#@ $.#\n######\n\nSecond\n\n" + Read.BOARD;

    private static void assertReadsAsThePack(byte[] saved) {
        assertThat(Read.bytes(saved)).isEqualTo(Read.text(PACK));
        assertThat(Read.bytes(saved).titles()).containsExactly("Café 仓库", "Second");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void readsUnicodeWithAMark(Charset charset) {
        assertReadsAsThePack((MARK + PACK).getBytes(charset));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "UTF-16BE"})
    void readsUtf16WithoutAMark(Charset charset) {
        assertReadsAsThePack(PACK.getBytes(charset));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\r\n", "\r", "\r\r\n", "  \n", "\t\r\n", "\205", "\240\n"})
    void readsAnyLineEnding(String ending) {
        assertReadsAsThePack(PACK.replace("\n", ending).getBytes(UTF_8));
    }

    @Test
    void ignoresWhatAnEditorDoesNotShow() {
        assertReadsAsThePack(PACK.replace("@ ", "@\240").getBytes(UTF_8));
        assertReadsAsThePack(PACK.replace("Second", MARK + "\fSecond").getBytes(UTF_8));
        assertReadsAsThePack((PACK + "\032" + "\0".repeat(300)).getBytes(UTF_8));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            windows-1252 | Café
            windows-1252 | Größe
            windows-1252 | François à l'école
            windows-1252 | Coração
            windows-1252 | Über “quotes” – © 2001
            windows-1252 | Hyvää päivää
            GBK          | 推箱子
            GBK          | 简单的关卡
            GBK          | 一个很难的仓库世家关卡，请慢慢想
            Shift_JIS    | 倉庫番
            Shift_JIS    | 迷路
            Shift_JIS    | ステージ1
            Shift_JIS    | はじめての倉庫
            Shift_JIS    | 第1面
            windows-1251 | Первый уровень сложный
            windows-1251 | Склад
            windows-1250 | Příliš těžká úroveň
            windows-1250 | Łatwy początek śnieżki
            KOI8-R       | Первый уровень сложный
            Big5         | 這是一個很難的倉庫關卡，請慢慢想
            EUC-KR       | 이것은 아주 어려운 창고 문제입니다
            EUC-JP       | これはとても難しい倉庫の問題です
            """)
    void detectsALegacyEncodingFromOneTitle(Charset charset, String title) {
        assertThat(Read.bytes((title + "\n\n" + Read.BOARD).getBytes(charset)).titles())
                .containsExactly(title);
    }

    @Test
    void readsUtf8HoweverLateItShows() {
        assertThat(Read.text(("Cafe\n" + Read.BOARD + "\n").repeat(3000) + "Crème\n" + Read.BOARD)
                        .titles())
                .hasSize(3001)
                .containsOnly("Cafe", "Crème");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 400, 1000, 3000})
    void aLateLegacyByteOrPaddingCostsNoLevel(int boardsAbove) {
        for (String tail : List.of("Crème\n" + Read.BOARD, Read.BOARD + "\0".repeat(300))) {
            byte[] file = (("Cafe\n" + Read.BOARD + "\n").repeat(boardsAbove) + tail).getBytes(ISO_8859_1);

            assertThat(Read.bytes(file).boards()).hasSize(boardsAbove + 1).containsOnly(Read.ROWS);
        }
    }

    @Test
    void aStatedEncodingWinsOverDetectionButNotOverAMark() {
        Charset dos = Charset.forName("IBM850");
        ReadOptions options = Read.DEFAULT.withEncoding(dos);
        String pack = "Größe\n\n" + Read.BOARD;

        for (byte[] saved : List.of(pack.getBytes(dos), (MARK + pack).getBytes(UTF_8))) {
            assertThat(Read.of(List.of("-"), options, new ByteArrayInputStream(saved))
                            .titles())
                    .containsExactly("Größe");
        }
    }

    @Test
    void aLineIsLimitedInCharactersAndNotInBytes() {
        assertThat(Read.text(Read.BOARD + "\n" + "仓".repeat(Limits.LINE_LENGTH / 2))
                        .faults())
                .containsExactly("");
    }
}
