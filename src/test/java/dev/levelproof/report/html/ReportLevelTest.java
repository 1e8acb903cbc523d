package dev.levelproof.report.html;

import static dev.levelproof.report.html.RunInMemory.judged;
import static dev.levelproof.report.html.RunInMemory.placed;
import static dev.levelproof.report.html.RunInMemory.withFindings;
import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.judge.compare.Duplicates;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Game;
import dev.levelproof.level.Result;
import dev.levelproof.level.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** A level's page: its keys, what it copies and links to, and its zoom. */
final class ReportLevelTest extends InChromium {
    private static final String PLAYER = ".stage .board [href='#player']";

    /** Sixty columns, and the box is pushed through most of them. */
    private static final Result HALL = judged(
            Game.SOKOBAN,
            "#".repeat(60) + "\n" + ("#" + " ".repeat(58) + "#\n").repeat(30) + "#@$" + " ".repeat(55) + ".#\n"
                    + "#".repeat(60));

    private static Path page;

    @BeforeAll
    static void write(@TempDir Path out) throws IOException {
        Result original = placed(Samples.CORRIDOR, "old: new/a.sok", 4, "Original");
        Finding repeat = Duplicates.finding(original.level().source());
        List<Result> results = List.of(
                original,
                placed(withFindings(Samples.CORRIDOR, repeat), "b.sok", 1, "Repeat"),
                placed(Samples.CORNERED, "b.sok", 2, "Cornered"),
                placed(judged(Game.SOKOBAN, "######\n#@$g.#\n######"), "b.sok", 3, "Stray"),
                placed(HALL, "b.sok", 4, "Hall"));
        page = HtmlReport.write(RunInMemory.of(results), out);
    }

    @Test
    void theKeysWorkAfterAnyControlWasClicked() {
        browser.open(page, Wording.link("b.sok", 1));
        browser.click(".speed");
        browser.shows(".speed b", "2×");
        browser.press(Keys.ARROW_RIGHT);
        browser.shows(CAPTION, "Move 1 of 3 · push 0 of 2");

        browser.click("[aria-label='Step back']");
        browser.press(Keys.SPACE);
        browser.shows(CAPTION, "Move 3 of 3 · push 2 of 2 · Won");

        browser.click(".speed");
        browser.press("]");
        browser.shows("#level h1", "Cornered");
        browser.press("[");
        browser.click(".speed");
        browser.press(Keys.ESCAPE);
        browser.hasFocusOn("Repeat");
    }

    @Test
    void spacePressesAButtonThatTabLedTo() {
        browser.open(page, Wording.link("b.sok", 1));
        browser.click("[aria-label='To the end']");
        browser.press(Keys.TAB, Keys.SPACE);

        browser.shows(".speed b, " + CAPTION, "Move 3 of 3 · push 2 of 2 · Won", "2×");
    }

    @Test
    void copyBoardCopiesTheBoardThatIsShown() {
        browser.open(page, Wording.link("b.sok", 2));
        assertThat(browser.copyWith(COPY_BOARD).lines())
                .isEqualTo(Samples.CORNERED.level().rows());

        browser.click("#repair-switch");
        assertThat(judged(Game.SOKOBAN, browser.copyWith(COPY_BOARD)).verdict()).isEqualTo(Verdict.SOLVED);
    }

    @Test
    void aMessageKeepsItsLetterCase() {
        browser.open(page, Wording.link("b.sok", 3));

        assertThat((String) browser.evaluate("arguments[0].innerText", browser.find(".findings .message")))
                .startsWith("'g'");
    }

    @Test
    void aDuplicateLeadsToItsTwin() {
        browser.open(page, Wording.link("b.sok", 1));
        browser.click(".findings a");

        browser.shows("#level h1", "Original");
    }

    @OnEachScreen
    void aLargeBoardZoomsFollowsThePlayerAndKeepsItsCoordinatesReadable() {
        browser.open(page, Wording.link("b.sok", 4));
        browser.find(PLAYER);
        assertThat(cellPixels()).isLessThan(16);
        assertRulersAreReadable();

        browser.click("[aria-label='Zoom in']");
        browser.press("+", "+");
        assertThat(cellPixels()).isGreaterThanOrEqualTo(36);
        browser.hasInView(PLAYER);
        browser.press(Keys.END);
        browser.hasInView(PLAYER);
        browser.click(PLAYER);
        browser.shows(".pointed", "(31,57)");
        browser.hasInView(".ruler.across span:nth-child(58)");
        assertRulersAreReadable();

        String scrolled = "Math.round(document.querySelector('.viewport').scrollLeft)";
        long before = (Long) browser.evaluate(scrolled);
        browser.drag(".viewport", 50, 0);
        assertThat(browser.evaluate(scrolled)).isEqualTo(before - 50);

        browser.press("-", "-", "-");
        assertThat(cellPixels()).isLessThan(16);
    }

    private static long cellPixels() {
        return (Long) browser.evaluate(
                "Math.round(document.querySelector('.stage .wall').getBoundingClientRect().width / 60)");
    }

    /** At least 12 pixels high, and clear of each other. */
    private static void assertRulersAreReadable() {
        String areReadable = """
                ['.across span', '.down span'].every(labels => {
                  const boxes = [...document.querySelectorAll(labels)].map(e => e.getBoundingClientRect());
                  const isClear = (box, i) => i === 0 || box.left > boxes[i - 1].right || box.top > boxes[i - 1].bottom;
                  return boxes.length > 3 && boxes.every(isClear) && boxes.every(box => box.height >= 12);
                })""";
        browser.becomes("the rulers are readable", () -> browser.evaluate(areReadable), true);
    }
}
