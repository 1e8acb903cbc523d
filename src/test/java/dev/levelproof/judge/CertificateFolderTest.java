package dev.levelproof.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.judge.engine.LevelFault;
import dev.levelproof.judge.loop.Cache;
import dev.levelproof.judge.loop.JudgePool;
import dev.levelproof.judge.loop.Judges;
import dev.levelproof.judge.loop.JudgingLoop;
import dev.levelproof.judge.loop.ProgressListener;
import dev.levelproof.judge.loop.ResultSink;
import dev.levelproof.judge.loop.TaskSource;
import dev.levelproof.judge.policy.Policy;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Result;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.engine.SolveOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CertificateFolderTest {
    private static final Budget BUDGET = Budget.ofEffort(100_000);
    private static final SolveOptions OPTIONS = SolveOptions.of(BUDGET, Optimize.NONE);
    private static final Level LOST = level("#$ @.#");

    @TempDir
    Path folder;

    private static Level level(String row) {
        return Level.of(Game.SOKOBAN, List.of("######", row, "######"));
    }

    private Path certify(Level level) {
        return Path.of(new CertificateFolder(folder).certify(level, OPTIONS).file());
    }

    @Test
    void onlyASoundCertificateOfTheSameBoardIsKept() throws IOException {
        CertificateFolder outOfBudget = new CertificateFolder(folder, (level, options) -> Optional.empty());
        Path file = certify(LOST);
        String sound = Files.readString(file);
        assertThat(outOfBudget.certify(LOST, OPTIONS).file()).isNotNull();

        String cutShort = sound.lines().limit(6).collect(Collectors.joining("\n")) + "\n1 ste";
        for (String other : List.of(Files.readString(certify(level("#.@ $#"))), cutShort, "")) {
            Files.writeString(file, other);
            assertThat(outOfBudget.certify(LOST, OPTIONS).file()).isNull();
            assertThat(certify(LOST)).hasContent(sound);
        }
    }

    @Test
    void aProverThatFailsCostsThatLevelItsVerdictAndNoOther() {
        CertificateFolder broken = new CertificateFolder(folder, (level, options) -> {
            throw new IllegalStateException("on " + Thread.currentThread().getName());
        });
        List<String> heard = new ArrayList<>();
        try (Judges judges = new JudgePool(1, BUDGET, Optimize.NONE, false)) {
            new JudgingLoop(
                            TaskSource.of(List.of(LOST, level("#@$ .#"))),
                            level -> true,
                            Cache.NONE,
                            judges,
                            BUDGET,
                            Policy.DEFAULT,
                            ProgressListener.NONE)
                    .certifyingInto(broken)
                    .run(new ResultSink() {
                        @Override
                        public void write(Result result) {
                            heard.add(result.verdict().name());
                        }

                        @Override
                        public void fault(LevelFault fault) {
                            heard.add(fault.getCause().getMessage());
                        }
                    });
        }
        assertThat(heard).containsExactly("on judge-1", "SOLVED");
        assertThat(folder).isEmptyDirectory();
    }
}
