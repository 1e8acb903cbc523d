package dev.levelproof.store.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Certification;
import dev.levelproof.level.Difficulty;
import dev.levelproof.level.Explanation;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Result;
import dev.levelproof.level.SearchProgress;
import dev.levelproof.level.Severity;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Source;
import dev.levelproof.level.Spot;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.level.Tries;
import dev.levelproof.level.Verdict;
import dev.levelproof.store.Samples;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ResultCodecTest {
    private static final Finding FINDING =
            new Finding("rule", Severity.WARNING, "仓库 🙂", List.of(new Cell(1, 300)), 7, Finding.Excuse.BASELINE);
    private static final Result FULL = new Result(
            new Level(
                    new Source("a.zip!b.sok", 3, 70_000, Source.ENCODED),
                    "Café",
                    Game.BOMB,
                    true,
                    List.of("###", "", "#@"),
                    List.of(new Note("Par", "3 bombs", 9)),
                    List.of(new StoredSolution("Best", "lurd", 12)),
                    List.of(FINDING)),
            new Outcome(
                    Verdict.SOLVED,
                    List.of(FINDING),
                    new Solution.Plan(
                            1,
                            List.of(new Solution.Route(
                                    null, List.of(new Solution.Bomb(new Cell(2, 3), "ul", "")), ""))),
                    new Spot(new Cell(4, 5), 6),
                    new Difficulty(33.3, List.of(new Difficulty.Factor("moves", 0.1, -2.5))),
                    new Explanation(
                            List.of(new Cell(6, 7)),
                            true,
                            new Explanation.Repair(Explanation.Edit.MOVE_BOX, new Cell(8, 9), new Cell(9, 8), "R"))),
            List.of(FINDING, FINDING.withExcuse(Finding.Excuse.NONE)),
            false,
            0.5);

    @Test
    void everyFieldComesBack() {
        Outcome unknown =
                Outcome.of(Verdict.UNKNOWN, List.of()).withProgress(new SearchProgress(1L << 40, 4, 6, "boxes placed"));
        Result retried = new Result(
                FULL.level(), unknown, List.of(), false, 0.5, new Tries(3, 2.5, 1L << 41), new Certification(null));
        for (Result result : List.of(FULL, retried, Samples.solved("p", 1, 0), Samples.lost("p", 2))) {
            assertThat(ResultCodec.read(ResultCodec.write(result), Map.of(), false, 0.5))
                    .isEqualTo(result);
        }
    }

    @Test
    void theRoutesOfAnArenaComeBack() {
        Solution.Bomb bomb = new Solution.Bomb(new Cell(1, 2), "r", "ld");
        Solution plan = new Solution.Plan(
                1,
                List.of(
                        new Solution.Route(new Cell(1, 1), List.of(bomb), "ldurr"),
                        new Solution.Route(new Cell(1, 3), List.of(), "l")));
        Result result = new Result(FULL.level(), Outcome.solved(plan, List.of()), List.of(), false, 0.5);

        assertThat(ResultCodec.read(ResultCodec.write(result), Map.of(), false, 0.5))
                .isEqualTo(result);
    }

    @Test
    void aFindingKeepsItsSolution() {
        Result result = new Result(FULL.level(), FULL.outcome(), List.of(FINDING.withSolution("rR")), false, 0.5);
        assertThat(ResultCodec.read(ResultCodec.write(result), Map.of(), false, 0.5))
                .isEqualTo(result);
    }

    /** These bytes are in users' databases. A new field must read as absent from them; never write them again. */
    @Test
    void version1StillReads() {
        byte[] stored = decode("""
                FmEuemlwIWIuc29rBuDFCAECCkNhZsOpCEJPTUICBgYjIyMABCNAAgZQYXIOMyBib21icxICCEJlc3QIbHVyZBgCCHJ1bGUOV0FS
                TklORxbku5PlupMg8J+ZggIC2AQOEEJBU0VMSU5FDFNPTFZFRAIIcnVsZQ5XQVJOSU5HFuS7k+W6kyDwn5mCAgLYBA4QQkFTRUxJ
                TkUCAgIEBgR1bAICCAoMAoCBsurMmbPmzAECCm1vdmVzgZuy5syZs+bKAYATAgIMDgICEE1PVkVfQk9YEBICEhACUgQIcnVsZQ5X
                QVJOSU5HFuS7k+W6kyDwn5mCAgLYBA4QQkFTRUxJTkUIcnVsZQ5XQVJOSU5HFuS7k+W6kyDwn5mCAgLYBA4ITk9ORYUxhAk=""");
        assertThat(ResultCodec.read(stored, Map.of(), false, 0.5)).isEqualTo(FULL);
        byte[] cached = decode("""
                DFNPTFZFRAIIcnVsZQ5XQVJOSU5HFuS7k+W6kyDwn5mCAgLYBA4QQkFTRUxJTkUCAgIEBgR1bAICCAoMAoCBsurMmbPmzAECCm1v
                dmVzgZuy5syZs+bKAYATAgIMDgICEE1PVkVfQk9YEBICEhACUrpJBNA=""");
        assertThat(OutcomeCodec.read(new BlobReader(cached))).isEqualTo(FULL.outcome());
    }

    /** Likewise. */
    @Test
    void version2StillReads() {
        byte[] stored = decode("""
                A9QBFmEuemlwIWIuc29rBuDFCAECCkNhZsOpCEJPTUICBgYjIyMABCNAAgZQYXIOMyBib21icxICCEJlc3QIbHVyZBgCTghydWxl
                DldBUk5JTkcW5LuT5bqTIPCfmYICAtgEDhBCQVNFTElORewBDFNPTFZFRAJOCHJ1bGUOV0FSTklORxbku5PlupMg8J+ZggIC2AQO
                EEJBU0VMSU5FAgIQAgoEBgR1bAICCAoMAjqAgbLqzJmz5swBAgptb3Zlc4GbsubMmbPmygGAEwIsAgwOAgIgEE1PVkVfQk9YEBIC
                EhACUgROCHJ1bGUOV0FSTklORxbku5PlupMg8J+ZggIC2AQOEEJBU0VMSU5FRghydWxlDldBUk5JTkcW5LuT5bqTIPCfmYICAtgE
                DghOT05FDTTZDg==""");
        assertThat(ResultCodec.read(stored, Map.of(), false, 0.5)).isEqualTo(FULL);
    }

    private static byte[] decode(String base64) {
        return Base64.getMimeDecoder().decode(base64);
    }

    @Test
    void damageToAnyByteIsNoticed() {
        byte[] whole = ResultCodec.write(FULL);
        for (int i = 0; i < whole.length; i++) {
            byte[] damaged = whole.clone();
            damaged[i] ^= 4;
            assertThatThrownBy(() -> ResultCodec.read(damaged, Map.of(), false, 0))
                    .isInstanceOf(BlobReader.Damaged.class);
        }
    }
}
