package dev.levelproof.certificate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.budget.Meter;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.sokoban.KnownLevel;
import dev.levelproof.sokoban.PlainSearch;
import dev.levelproof.sokoban.SokobanEngine;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.solution.Replay;
import dev.levelproof.sokoban.search.Answer;
import dev.levelproof.sokoban.search.Solver;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CertificateCheckerTest {
    private record Certified(List<String> rows, String text) {}

    private static final List<Certified> LOST = KnownLevel.all().stream()
            .filter(known -> known.pushes() == PlainSearch.LOST)
            .map(known -> new Certified(known.rows(), certify(known.rows())))
            .toList();

    /** Solvable: both boxes go right. The player cannot reach the lower room at first. */
    private static final String SOLVABLE = """
            levelproof certificate 1
            direction %s
            board 6
            #######
            #@$ . #
            #  ####
            ##$ ###
            ##. ###
            #######
            """;

    private static String certify(List<String> rows) {
        SolveOptions options = SolveOptions.of(Budget.ofEffort(1_000_000), Optimize.NONE);
        return new SokobanEngine()
                .certify(Level.of(Game.SOKOBAN, rows), options)
                .orElseThrow();
    }

    private static Refusal refusal(String text) {
        return catchThrowableOfType(
                Refusal.class, () -> CertificateChecker.check(new BufferedReader(new StringReader(text))));
    }

    @Test
    void everyLostLevelGetsACertificateAndAllRulesAndBothDirectionsOccur() {
        assertThat(LOST).hasSizeGreaterThan(200).allMatch(lost -> refusal(lost.text()) == null);
        for (String word : List.of(" step ", " corral ", " hall ", "direction pull", "direction push")) {
            assertThat(LOST).as(word).anyMatch(lost -> lost.text().contains(word));
        }
    }

    @Test
    void theCertificateInTheManualIsAccepted() throws IOException {
        Matcher example = Pattern.compile("(?s)```text\n(levelproof certificate.*?)```")
                .matcher(Files.readString(Path.of("docs/internals/certificates.md")));
        assertThat(example.find()).isTrue();
        assertThat(refusal(example.group(1))).isNull();
        assertThat(refusal("\uFEFF" + example.group(1).replace("\n", " \r\n") + "\r\n"))
                .isNull();
    }

    @Test
    void aWalledOffBoxNeedsNoLemma() {
        assertThat(certify(List.of("#######", "#@ .#$#", "#######"))).endsWith("#@ .#$#\n#######\n");
    }

    @Test
    void aCertificateThatLacksALemmaOrItsHintsIsRefused() {
        int withHints = 0;
        for (Certified lost : LOST) {
            String text = lost.text();
            if (text.contains(" by ")) {
                withHints++;
                assertThat(refusal(text.replaceAll(" by .*", ""))).as(text).hasMessageContaining("no hint covers");
                assertThat(refusal(text.replaceFirst("(?m)^1 .*\n", ""))).hasMessage("expected lemma 1");
            }
            if (text.contains(" at ")) {
                assertThat(refusal(text.replaceAll("(?m)^\\d.*\n", ""))).hasMessageContaining("no lemma covers");
            }
        }
        assertThat(withHints).isGreaterThan(30);
    }

    /** The likeliest forgery is a true proof on a board that differs in one cell, with its lemmas tampered with. */
    @Test
    void noCertificateIsAcceptedForASolvableBoard() {
        Random random = new Random(3);
        int solvable = 0;
        for (Certified lost :
                LOST.stream().filter(one -> one.text().contains(" by ")).toList()) {
            for (int tries = 0; tries < 12; tries++) {
                List<String> rows = withTwoCellsSwapped(lost.rows(), random);
                if (isSolvable(rows)) {
                    solvable++;
                    String forged = lost.text().replace(String.join("\n", lost.rows()), String.join("\n", rows));
                    for (int mutations = 0; mutations < 15; mutations++) {
                        assertThat(refusal(forged)).as(forged).isNotNull();
                        forged = mutated(forged, random);
                    }
                }
            }
        }
        assertThat(solvable).isGreaterThan(30);
    }

    private static boolean isSolvable(List<String> rows) {
        return Solver.solve(Board.of(rows), new Meter(Budget.ofEffort(5_000))) instanceof Answer.Solved solved
                && Replay.confirms(rows, solved.lurd());
    }

    private static List<String> withTwoCellsSwapped(List<String> rows, Random random) {
        char[] cells = String.join("\n", rows).toCharArray();
        int width = rows.get(0).length();
        int[] at = new int[2];
        for (int i = 0; i < 2; i++) {
            at[i] = (1 + random.nextInt(rows.size() - 2)) * (width + 1) + 1 + random.nextInt(width - 2);
        }
        char swapped = cells[at[0]];
        cells[at[0]] = cells[at[1]];
        cells[at[1]] = swapped;
        return List.of(new String(cells).split("\n"));
    }

    /** Changes a lemma's rule, or drops or changes one of its cells. */
    private static String mutated(String text, Random random) {
        List<int[]> spans = new ArrayList<>();
        Pattern.compile("step|corral|hall|room| \\d+,\\d+")
                .matcher(text)
                .results()
                .forEach(found -> spans.add(new int[] {found.start(), found.end()}));
        int[] span = spans.get(random.nextInt(spans.size()));
        String cell = random.nextBoolean() ? "" : " " + (1 + random.nextInt(5)) + "," + (1 + random.nextInt(5));
        String rule = List.of("step", "corral", "hall", "room").get(random.nextInt(4));
        return text.substring(0, span[0]) + (text.charAt(span[0]) == ' ' ? cell : rule) + text.substring(span[1]);
    }

    /** Each would prove the solvable board lost if the condition that the message names were not checked. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            push | 1 step at 1,1 boxes by 1                                 | admits the finished position
            pull | 1 step at 1,1 boxes by 1                                 | admits the finished position
            push | 1 step at 1,1 boxes 1,2 by 1                             | no hint covers the move from 1,2 to 1,3
            push | 1 room at 1,1 boxes empty 1,4 by 1                       | no hint covers the move from 1,3 to 1,4
            push | 1 step at 1,1 boxes empty 1,4                            | only a room may list empty squares
            push | 1 step at 1,1 boxes 1,2 by 2; 2 room at 1,1 boxes 1,3    | no hint covers the move from 1,2 to 1,3
            push | 1 corral at 1,1 boxes 1,2                                | the corral needs no push
            pull | 1 corral at 1,1 boxes 1,4 fence 1,4; 2 step at 1,5 boxes | the corral needs no push
            push | 1 corral at 1,1 boxes 1,2 fence 1,2 3,2                  | the fence must be among the boxes
            push | 1 hall at 1,1 boxes 1,2 3,2                              | the boxes reach enough targets
            push | 1 hall at 1,1 boxes 1,2 3,2 fence 3,2                    | a box of the fence can move
            push | 1 step at 1,1 boxes 1,2 by 7                             | a hint names no lemma
            push | 1 step at 1,1 boxes 1,2 by 99999999999                   | a hint names no lemma
            push | 1 step at 1,1 boxes 0,0                                  | outside the player's area
            push | 1 step at 1,1 boxes 999,999                              | outside the player's area
            push | 1 step at 1,2 boxes 1,2                                  | a box stands where none may
            push | 1 trust me                                               | expected a lemma
            back | 1 step at 1,1 boxes 1,2                                  | expected "direction push"
            """)
    void aForgeryIsRefusedWithItsCause(String direction, String lemmas, String cause) {
        Refusal refusal = refusal(SOLVABLE.formatted(direction) + lemmas.replace("; ", "\n"));
        assertThat(refusal).hasMessageContaining(cause);
        assertThat(refusal.isPastLimit()).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '#@$ . #' | '#@$ .  ' | the walls have a gap
            '#@$ . #' | '#@$@. #' | one player
            '#@$ . #' | '#@$$. #' | equal in number
            '#@$ . #' | '#@$^. #' | stray symbol
            board 6   | board 60  | the file ends
            """)
    void aBoardThatIsNotPlayableIsRefused(String was, String becomes, String cause) {
        assertThat(refusal(SOLVABLE.formatted("push").replace(was, becomes))).hasMessageContaining(cause);
    }

    @Test
    void inputPastALimitIsRefusedAsSuch(@TempDir Path folder) throws IOException {
        String text = SOLVABLE.formatted("push");
        assertThat(refusal(text.replace("board 6", "board 256")).isPastLimit()).isTrue();
        assertThat(refusal(text.replace("#  ####", "#".repeat(256))).isPastLimit())
                .isTrue();
        Path huge = folder.resolve("huge.cert");
        try (RandomAccessFile file = new RandomAccessFile(huge.toFile(), "rw")) {
            file.setLength(CertificateChecker.MOST_BYTES + 1);
        }
        assertThat(catchThrowableOfType(Refusal.class, () -> CertificateChecker.check(huge))
                        .isPastLimit())
                .isTrue();
    }
}
