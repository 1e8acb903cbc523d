package dev.levelproof.store.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Difficulty;
import dev.levelproof.level.Explanation;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Result;
import dev.levelproof.level.Severity;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Source;
import dev.levelproof.level.Spot;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.level.Verdict;
import dev.levelproof.store.Digest;
import dev.levelproof.store.Samples;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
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
                    new Solution.Plan(List.of(new Solution.Bomb(new Cell(2, 3), "ul")), 1),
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
        for (Result result : List.of(FULL, Samples.solved("p", 1, 0), Samples.lost("p", 2))) {
            assertThat(ResultCodec.read(ResultCodec.write(result), false, 0.5)).isEqualTo(result);
        }
    }

    /** If this fails, users' databases can no longer be read: the change needs a migration. */
    @Test
    void theLayoutIsFixed() {
        Digest layout = new Digest.Builder()
                .add(ResultCodec.write(FULL))
                .add(ResultCodec.write(Samples.solved("p", 1, 12.5)))
                .build();
        assertThat(layout.fingerprint()).isEqualTo(-1544791667084669132L);
    }

    @Test
    void damageToAnyByteIsNoticed() {
        byte[] whole = ResultCodec.write(FULL);
        for (int i = 0; i < whole.length; i++) {
            byte[] damaged = whole.clone();
            damaged[i] ^= 4;
            assertThatThrownBy(() -> ResultCodec.read(damaged, false, 0)).isInstanceOf(BlobReader.Damaged.class);
        }
    }

    @Property(seed = "1")
    void anyValuesComeBack(@ForAll long number, @ForAll double decimal, @ForAll String text) {
        BlobReader in = new BlobReader(new BlobWriter()
                .number(number)
                .decimal(decimal)
                .text(text.repeat(20))
                .toBytes());
        assertThat(List.of(in.number(), in.decimal(), in.text())).containsExactly(number, decimal, text.repeat(20));
    }
}
