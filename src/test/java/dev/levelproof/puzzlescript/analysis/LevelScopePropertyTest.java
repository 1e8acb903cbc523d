package dev.levelproof.puzzlescript.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.budget.Budget;
import dev.levelproof.puzzlescript.RandomGames;
import dev.levelproof.puzzlescript.TestGames;
import dev.levelproof.puzzlescript.model.GameObject;
import dev.levelproof.puzzlescript.model.Movement;
import dev.levelproof.puzzlescript.model.ObjectSet;
import dev.levelproof.puzzlescript.model.Scene;
import dev.levelproof.puzzlescript.model.Selector;
import dev.levelproof.puzzlescript.model.WorkClock;
import dev.levelproof.puzzlescript.plain.PlainInterpreter;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Holds what the analysis rules out to what the plain interpreter does. {@code -Dgames=N} tries more games. */
final class LevelScopePropertyTest {
    private static final int GAMES = Integer.getInteger("games", 500);

    private int pinnedObjects;
    private int trappedObjects;

    @Test
    void nothingHappensThatWasRuledOut() {
        for (TestGames.Sample sample : TestGames.random(3_000_000, 3_000_000 + GAMES)) {
            WorkClock clock = WorkClock.ofEffort(Budget.UNLIMITED);
            LevelScope scope = new LevelScope(sample.rules(), sample.level(), clock);
            DeadCells deadCells = DeadCells.of(scope, sample.level(), clock);
            Scene before = sample.level();
            for (Scene scene : play(sample)) {
                checkScope(sample, scope, scene);
                for (DeadCells.Trap trap : deadCells.traps()) {
                    assertThat(trapped(trap, scene)).as(sample::text).isGreaterThanOrEqualTo(trapped(trap, before));
                    trappedObjects += trapped(trap, scene);
                }
                before = scene;
            }
        }
        assertThat(List.of(pinnedObjects, trappedObjects)).allMatch(count -> count > GAMES);
    }

    private void checkScope(TestGames.Sample sample, LevelScope scope, Scene scene) {
        for (int cell = 0; cell < scene.cells().size(); cell++) {
            ObjectSet drawn = sample.level().cells().get(cell);
            ObjectSet now = scene.cells().get(cell);
            ObjectSet pinned = drawn.intersection(scope.pinned());
            assertThat(now.containsAll(pinned) && drawn.union(scope.arriving()).containsAll(now))
                    .as(sample::text)
                    .isTrue();
            pinnedObjects += pinned.size() - 1;
        }
        for (GameObject object : sample.rules().cast().objects()) {
            Selector selector = new Selector(ObjectSet.of(object.id()), false);
            long growth = scene.cellsWith(selector).count()
                    - sample.level().cellsWith(selector).count();
            assertThat(growth == 0 || (growth > 0 ? scope.made() : scope.removable()).contains(object.id()))
                    .as(sample::text)
                    .isTrue();
        }
    }

    private static int trapped(DeadCells.Trap trap, Scene scene) {
        return trap.cells().stream()
                .map(cell ->
                        scene.cells().get(cell).intersection(trap.objects()).size())
                .sum();
    }

    private static List<Scene> play(TestGames.Sample sample) {
        List<Scene> scenes = new ArrayList<>();
        PlainInterpreter interpreter = new PlainInterpreter(sample.rules(), sample.level(), WorkClock.ofEffort(10_000));
        try {
            interpreter.start();
            for (char letter : RandomGames.moves(sample.text().length(), 12).toCharArray()) {
                scenes.add(interpreter.scene());
                interpreter.move(Movement.ofLetter(letter));
            }
            return scenes;
        } catch (WorkClock.Expired tooSlow) {
            return scenes;
        }
    }
}
