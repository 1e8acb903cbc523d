package dev.levelproof.report.play;

import dev.levelproof.level.Source;
import dev.levelproof.level.engine.Play;
import dev.levelproof.report.Style;
import dev.levelproof.report.Text;
import java.io.IOException;
import java.io.Writer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** Draws a play for a person. */
public final class PlayText implements PlayWriter {
    private static final Duration FRAME = Duration.ofMillis(150);
    private static final int MOST_OBSTACLES_NAMED = 5;
    private static final String TO_TOP_LEFT = "\033[H";
    private static final String ERASE_BELOW = "\033[J";
    private static final String ERASE_REST_OF_LINE = "\033[K";

    /** Which boards are drawn. */
    public enum Show {
        /** The one after the last move. */
        END,
        /** Each, one below the other. */
        STEPS,
        /** Each, in the place of the one before. */
        ANIMATION
    }

    private final Writer out;
    private final Style style;
    private final Show show;
    private final BoardPainter painter;
    private final List<String> obstacles = new ArrayList<>();
    private int blocked;

    public PlayText(Writer out, Style style, Show show, BoardPainter painter) {
        this.out = out;
        this.style = style;
        this.show = show;
        this.painter = painter;
    }

    @Override
    public void write(Step step, Play play) throws IOException {
        if (step.obstacle() != null && ++blocked <= MOST_OBSTACLES_NAMED) {
            obstacles.add(move(step) + " " + step.obstacle() + ", and changes nothing.");
        }
        if (show == Show.END && !step.last()) {
            return;
        }
        List<String> lines = new ArrayList<>();
        if (show != Show.STEPS || step.number() == 0) {
            Source source = step.level().source();
            lines.add(style.bold(Text.printable(source.pack() + ":" + source.line() + ": "
                    + Text.name(source.index(), step.level().title()))));
        }
        lines.add("");
        if (show != Show.END) {
            lines.add(step.number() == 0 ? "Start" : move(step));
        }
        lines.addAll(painter.paint(play));
        if (step.last()) {
            addEnding(lines, step, play.isWon());
        }
        if (show == Show.ANIMATION) {
            out.write(TO_TOP_LEFT + String.join(ERASE_REST_OF_LINE + "\n", lines) + ERASE_BELOW + "\n");
            out.flush();
            LockSupport.parkNanos(step.last() ? 0 : FRAME.toNanos());
        } else {
            out.write(String.join("\n", lines) + "\n");
        }
    }

    private static String move(Step step) {
        return "Move " + step.number() + " (" + step.letter() + ")";
    }

    private void addEnding(List<String> lines, Step step, boolean won) {
        lines.add("");
        obstacles.forEach(obstacle -> lines.add(style.yellow(obstacle)));
        if (blocked > obstacles.size()) {
            lines.add(style.yellow("In all, " + Text.count(blocked, "move") + " are blocked."));
        }
        String ending =
                (won ? style.green("Won") : style.yellow("Not won")) + " after " + Text.count(step.number(), "move");
        lines.add(
                step.number() == 0 ? ending + "." : ending + ": " + step.moves().substring(0, step.number()));
        int left = step.moves().length() - step.number();
        if (left > 0) {
            lines.add(Text.count(left, "move") + " after the win " + (left == 1 ? "was" : "were") + " not played.");
        }
    }
}
