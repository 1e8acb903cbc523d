package dev.levelproof.report.html;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.openqa.selenium.By;
import org.openqa.selenium.TimeoutException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.support.ui.WebDriverWait;

/** A real Chromium, driven in the words that the tests need. Whatever looks for something waits for it. */
final class Browser implements AutoCloseable {
    /** Set where skipping would hide a fault, as in CI. */
    private static final String REQUIRED = "LEVELPROOF_REQUIRE_BROWSER";

    /** Held so that its level stays set: Selenium warns of every Chromium that is newer than itself. */
    private static final Logger SELENIUM_LOG = Logger.getLogger("org.openqa.selenium");

    private final ChromeDriver driver;
    private final WebDriverWait patience;

    private Browser(Path browser, Path driverProgram) {
        SELENIUM_LOG.setLevel(Level.SEVERE);
        ChromeOptions options = new ChromeOptions().setBinary(browser.toFile()).addArguments(Chromium.flags());
        options.setCapability(ChromeOptions.LOGGING_PREFS, Map.of(LogType.BROWSER, "WARNING"));
        // With both programs named, Selenium Manager is not asked to download either.
        this.driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(driverProgram.toFile())
                        .build(),
                options);
        this.patience = new WebDriverWait(driver, Duration.ofSeconds(45), Duration.ofMillis(25));
    }

    static Browser startOrSkip() {
        if (Chromium.browser().isPresent() && Chromium.driver().isPresent()) {
            return new Browser(Chromium.browser().get(), Chromium.driver().get());
        }
        String missing = "chromium and chromedriver are not both on PATH";
        assertThat(System.getenv(REQUIRED))
                .as("%s is set, but %s", REQUIRED, missing)
                .isNull();
        System.err.println("SKIPPED the HTML report's browser tests: " + missing);
        return abort(missing);
    }

    void emulate(int width, String colourScheme) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 900, "deviceScaleFactor", 1, "mobile", false));
        driver.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", colourScheme))));
    }

    /** Loads the page afresh, as a link from elsewhere would. */
    void open(Path page, String fragment) {
        driver.get("about:blank");
        driver.get(page.toUri() + fragment);
    }

    void back() {
        driver.navigate().back();
    }

    WebElement find(String selector) {
        return patience.until(page -> page.findElement(By.cssSelector(selector)));
    }

    void click(String selector) {
        WebElement element = find(selector);
        patience.until(page -> element.isDisplayed());
        driver.executeScript("arguments[0].scrollIntoView({block: 'center'})", element);
        element.click();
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

    /** The texts of the visible elements are, or become, exactly these. */
    void shows(String selector, String... texts) {
        becomes(selector, "e.textContent.replace(/[ \\n]+/g, ' ').trim()", texts);
    }

    /** The visible pieces of the large board are, or come to be, on exactly these cells, such as "1,3". */
    void hasPieces(String name, String... cells) {
        becomes(
                ".stage .board use[href='#" + name + "']",
                "e.style.transform.match(/\\d+/g).reverse().map(pixels => pixels / 10).join()",
                cells);
    }

    /** What the page has logged as a warning or worse since the last call. */
    List<String> complaints() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .toList();
    }

    private void becomes(String selector, String description, String... expected) {
        String visible = "[...document.querySelectorAll(arguments[0])].filter(e => e.checkVisibility()"
                + " && getComputedStyle(e.parentElement).display !== 'none').map(e => " + description + ")";
        try {
            patience.until(page -> List.of(expected).equals(evaluate(visible, selector)));
        } catch (TimeoutException e) {
            assertThat(evaluate(visible, selector)).as(selector).isEqualTo(List.of(expected));
        }
    }

    @Override
    public void close() {
        driver.quit();
    }
}
