package dev.levelproof.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@DisabledOnOs(OS.WINDOWS)
final class CompletionTest {
    /** Where the script offers nothing and leaves the option "default" on, bash completes file names. */
    private static final String PRESS_TAB = """
            source "$0"
            otherwise=$(complete -p levelproof | grep -q -- '-o default' && echo FILES)
            compopt() { [ "$*" != '+o default' ] || otherwise=; }
            COMP_LINE="levelproof $1"
            read -ra COMP_WORDS <<<"$COMP_LINE"
            [[ $COMP_LINE != *' ' ]] || COMP_WORDS+=('')
            COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
            _complete_levelproof
            echo "${COMPREPLY[*]:-$otherwise}"
            """;

    @TempDir
    static Path folder;

    @BeforeAll
    static void writeScript() throws IOException {
        Completion.main(new String[] {folder.resolve("levelproof").toString()});
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            val                    | validate
            solve --time           | --time-limit
            'solve --optimize '    | none auto pushes moves
            'solve --color '       | auto always never
            export --verdict de    | dead-start
            'stats --format '      | text jsonl csv
            rules frozen           | frozen-box
            solve lev              | FILES
            validate --out rep     | FILES
            diff old ne            | FILES
            """)
    void bashOffersWhatTheCommandAccepts(String typed, String offered) throws IOException, InterruptedException {
        Process bash = new ProcessBuilder(
                        "bash", "-c", PRESS_TAB, folder.resolve("levelproof").toString(), typed)
                .redirectErrorStream(true)
                .start();

        assertThat(new String(bash.getInputStream().readAllBytes(), UTF_8)).isEqualTo(offered + "\n");
        assertThat(bash.waitFor()).isZero();
    }
}
