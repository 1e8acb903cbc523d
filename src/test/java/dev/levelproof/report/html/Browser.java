package dev.levelproof.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.openqa.selenium.Keys;
import org.openqa.selenium.TimeoutException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.support.ui.WebDriverWait;

/** A real browser, driven in the words that the tests need. Whatever looks for something waits for it. */
class Browser implements AutoCloseable {
    private static final String TEXT = "e.textContent.replace(/[ \\n]+/g, ' ').trim()";

    private static final String VISIBLE = "[...document.querySelectorAll(arguments[0])].filter(e => e.checkVisibility()"
            + " && getComputedStyle(e.parentElement).display !== 'none')";

    private final RemoteWebDriver driver;
    private final WebDriverWait patience;
    private int opened;

    Browser(RemoteWebDriver driver) {
        this.driver = driver;
        this.patience = new WebDriverWait(driver, Duration.ofSeconds(45), Duration.ofMillis(15));
    }

    /** Loads the page afresh, as a link from elsewhere would: with the same query, only the fragment would change. */
    void open(Path page, String fragment) {
        driver.get(page.toUri() + "?" + opened + fragment);
        opened++;
    }

    void back() {
        driver.navigate().back();
    }

    void forward() {
        driver.navigate().forward();
    }

    void reload() {
        driver.navigate().refresh();
    }

    /** The first visible element. */
    WebElement find(String selector) {
        return patience.withMessage(selector).until(page -> (WebElement) evaluate(VISIBLE + "[0]", selector));
    }

    void click(String selector) {
        clickBeside(selector, 0);
    }

    /** Clicks whatever lies so many pixels right of an element's centre. */
    void clickBeside(String selector, int pixels) {
        WebElement element = find(selector);
        evaluate("arguments[0].scrollIntoView({block: 'center'})", element);
        new Actions(driver, Duration.ZERO)
                .moveToElement(element, pixels, 0)
                .click()
                .perform();
    }

    void doubleClick(String selector) {
        WebElement element = find(selector);
        evaluate("arguments[0].scrollIntoView({block: 'center'})", element);
        new Actions(driver, Duration.ZERO)
                .moveToElement(element)
                .click()
                .pause(100)
                .click()
                .perform();
    }

    void drag(String selector, int right, int down) {
        new Actions(driver, Duration.ZERO)
                .clickAndHold(find(selector))
                .moveByOffset(right, down)
                .release()
                .perform();
    }

    void press(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    void pressHolding(CharSequence modifier, CharSequence key) {
        new Actions(driver).keyDown(modifier).sendKeys(key).keyUp(modifier).perform();
    }

    Object evaluate(String expression, Object... arguments) {
        return driver.executeScript("return " + expression, arguments);
    }

    /** What a paste gives after a click on this button. Its word "Copied" is noted as it comes, since it soon goes. */
    String copyWith(String selector) {
        WebElement button = find(selector);
        evaluate(
                "new MutationObserver(() => arguments[0].copied ||= arguments[0].textContent === 'Copied')"
                        + ".observe(arguments[0], {childList: true, subtree: true})",
                button);
        click(selector);
        becomes("the button has said Copied", () -> evaluate("arguments[0].copied", button), true);
        WebElement field = (WebElement) evaluate("document.body.appendChild(document.createElement('textarea'))");
        field.sendKeys(Keys.chord(Keys.CONTROL, "v"));
        return (String) evaluate("arguments[0].remove(), arguments[0].value", field);
    }

    List<?> texts(String selector) {
        return (List<?>) evaluate(VISIBLE + ".map(e => " + TEXT + ")", selector);
    }

    /** The texts of the visible elements are, or become, exactly these. */
    void shows(String selector, String... texts) {
        becomes(selector, () -> texts(selector), List.of(texts));
    }

    /** The visible pieces of the large board are, or come to be, on exactly these cells, such as "1,3". */
    void hasPieces(String name, String... cells) {
        String cell = "e.style.transform.match(/\\d+/g).reverse().map(pixels => pixels / 10).join()";
        String selector = ".stage .board use[href='#" + name + "']";
        becomes(selector, () -> evaluate(VISIBLE + ".map(e => " + cell + ")", selector), List.of(cells));
    }

    /** The focus is, or comes to be, on an element of this name, and in view. */
    void hasFocusOn(String name) {
        String describe = "(e => (e.ariaLabel ?? " + TEXT + ").slice(0, 80))(document.activeElement)";
        becomes("the focus", () -> evaluate(describe), name);
        hasInView(":focus");
    }

    /** The element's centre is, or comes to be, on the screen and under nothing else. */
    void hasInView(String selector) {
        String isOnTop = "(e => { const box = e.getClientRects()[0];"
                + " const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);"
                + " return e.contains(top) || (e.closest('.board')?.contains(top) ?? false); })(arguments[0])";
        becomes(selector + " is in view", () -> evaluate(isOnTop, find(selector)), true);
    }

    void becomes(String what, Supplier<Object> actual, Object expected) {
        try {
            patience.until(page -> expected.equals(actual.get()));
        } catch (TimeoutException e) {
            assertThat(actual.get()).as(what).isEqualTo(expected);
        }
    }

    @Override
    public void close() {
        driver.quit();
    }
}
