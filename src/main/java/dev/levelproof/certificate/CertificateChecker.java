package dev.levelproof.certificate;

import static dev.levelproof.certificate.Lemma.isSubset;
import static dev.levelproof.certificate.Lemma.minus;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;

/**
 * Checks that a certificate proves its board lost.
 *
 * <p>Suppose that some covered position could be won, and take the one with the shortest solution, and then the fewest
 * boxes. Its lemma's rule shows either that it cannot be won, or that a position one move nearer the end is covered
 * too. Both are contradictions, so lemmas need no order and may cite each other in circles.
 */
public final class CertificateChecker {
    public static final long MOST_BYTES = 256L << 20;
    private static final BitSet NONE = new BitSet();

    private final Direction direction;
    private final Grid grid;
    private final List<Lemma> lemmas;
    private final BitSet origins;
    private final BitSet targets;
    /** The squares that lie on a lone box's way from where a box starts to a goal. No solution uses any other. */
    private final BitSet live;

    private CertificateChecker(Certificate certificate) throws Refusal {
        direction = certificate.direction();
        grid = certificate.grid();
        lemmas = certificate.lemmas();
        BitSet boxes = minus(grid.boxes, minus(grid.boxes, grid.floor));
        BitSet goals = minus(grid.goals, minus(grid.goals, grid.floor));
        origins = direction == Direction.PUSH ? boxes : goals;
        targets = direction == Direction.PUSH ? goals : boxes;
        live = grid.travel(Direction.PULL, goals, -1, NONE);
        live.and(grid.travel(Direction.PUSH, boxes, -1, NONE));
    }

    /** Returns the number of lemmas if the file proves that the board which it holds has no solution. */
    public static int check(Path file) throws IOException, Refusal {
        Refusal.requireAtMost(Files.size(file), MOST_BYTES, 1, "bytes");
        try (BufferedReader text =
                new BufferedReader(new InputStreamReader(Files.newInputStream(file), StandardCharsets.UTF_8))) {
            return check(text);
        }
    }

    /** As {@link #check(Path)}, for text whose length the caller has bounded. */
    public static int check(BufferedReader text) throws IOException, Refusal {
        Certificate certificate = Certificate.read(text);
        Grid grid = certificate.grid();
        // A box or a goal that is walled off without its partner loses by itself.
        if (minus(grid.boxes, grid.floor).equals(minus(grid.goals, grid.floor))) {
            new CertificateChecker(certificate).checkAll();
        }
        return certificate.lemmas().size();
    }

    private void checkAll() throws Refusal {
        BitSet empty = minus(grid.floor, origins);
        BitSet players = direction == Direction.PUSH ? grid.walk(grid.player, origins) : (BitSet) empty.clone();
        while (!players.isEmpty()) {
            int player = players.nextSetBit(0);
            grid.visit((long) lemmas.size() * grid.size() / Long.SIZE);
            boolean covered = lemmas.stream().anyMatch(lemma -> lemma.covers(origins, empty, player));
            Refusal.require(covered, 1, "no lemma covers the first position, with the player at " + grid.name(player));
            players.andNot(grid.walk(player, origins));
        }
        for (Lemma lemma : lemmas) {
            switch (lemma.rule()) {
                case STEP, ROOM -> checkSteps(lemma);
                case CORRAL -> checkCorral(lemma);
                case HALL -> checkHall(lemma);
            }
        }
    }

    /** The game is not over, and every move that changes what the lemma lists has a covered child. */
    private void checkSteps(Lemma lemma) throws Refusal {
        boolean unfinished = !isSubset(lemma.boxes(), targets)
                || lemma.empty().intersects(targets)
                || (direction == Direction.PULL && !lemma.region().get(grid.player));
        Refusal.require(unfinished, lemma.line(), "the lemma admits the finished position");
        for (int step : grid.steps) {
            for (int box : lemma.boxes().stream().toArray()) {
                if (canMove(box, step, lemma.region(), lemma.boxes())) {
                    requireChild(lemma, box, step);
                }
            }
            for (int to : lemma.empty().stream().toArray()) {
                int box = to - step;
                boolean unlisted = live.get(box)
                        && !lemma.boxes().get(box)
                        && !lemma.empty().get(box);
                if (unlisted && canMove(box, step, lemma.region(), lemma.boxes())) {
                    requireChild(lemma, box, step);
                }
            }
        }
    }

    /** Some push of the fence is needed, and whichever comes first goes inward and could as well be played now. */
    private void checkCorral(Lemma lemma) throws Refusal {
        BitSet outside = grid.walk(lemma.player(), lemma.fence());
        boolean needsWork = !isSubset(minus(lemma.boxes(), targets), outside)
                || (lemma.boxes().cardinality() == targets.cardinality()
                        && !isSubset(minus(targets, lemma.boxes()), outside));
        Refusal.require(direction == Direction.PUSH && needsWork, lemma.line(), "the corral needs no push");
        for (int step : grid.steps) {
            for (int box : lemma.fence().stream().toArray()) {
                if (canMove(box, step, outside, lemma.fence())) {
                    boolean inwardNow = !outside.get(box + step) && canMove(box, step, lemma.region(), lemma.boxes());
                    Refusal.require(inwardNow, lemma.line(), "a push of the fence goes outward or has to wait");
                    requireChild(lemma, box, step);
                }
            }
        }
    }

    /** The fence is as good as a wall, and leaves the other boxes too few targets. */
    private void checkHall(Lemma lemma) throws Refusal {
        BitSet outside = grid.walk(lemma.player(), lemma.fence());
        for (int step : grid.steps) {
            boolean frozen = lemma.fence().stream().noneMatch(box -> canMove(box, step, outside, lemma.fence()));
            Refusal.require(frozen, lemma.line(), "a box of the fence can move");
        }
        BitSet others = minus(lemma.boxes(), lemma.fence());
        BitSet reached = grid.travel(direction, others, lemma.player(), lemma.fence());
        reached.and(targets);
        Refusal.require(reached.cardinality() < others.cardinality(), lemma.line(), "the boxes reach enough targets");
    }

    private boolean canMove(int box, int step, BitSet region, BitSet obstacles) {
        return live.get(box + step) && direction.allows(box, step, region, grid.floor, obstacles);
    }

    private void requireChild(Lemma lemma, int box, int step) throws Refusal {
        BitSet boxes = (BitSet) lemma.boxes().clone();
        BitSet empty = (BitSet) lemma.empty().clone();
        boxes.clear(box);
        boxes.set(box + step);
        empty.clear(box + step);
        empty.set(box);
        grid.visit((long) lemma.hints().length * grid.size() / Long.SIZE);
        for (int number : lemma.hints()) {
            Refusal.require(number >= 1 && number <= lemmas.size(), lemma.line(), "a hint names no lemma");
            Lemma hint = lemmas.get(number - 1);
            // A room's claim holds only with every box on the board, and the other rules are about the listed ones.
            boolean citable = hint.rule() != Lemma.Rule.ROOM || lemma.rule() == Lemma.Rule.ROOM;
            if (citable && hint.covers(boxes, empty, direction.playerAfter(box, step))) {
                return;
            }
        }
        String move = "the move from " + grid.name(box) + " to " + grid.name(box + step);
        Refusal.require(false, lemma.line(), "no hint covers " + move);
    }
}
