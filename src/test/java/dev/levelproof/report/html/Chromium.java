package dev.levelproof.report.html;

import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** The machine's own Chromium, and what only it can be asked. */
final class Chromium extends Browser {
    /** Held so that its level stays set: Selenium warns of every Chromium that is newer than itself. */
    private static final Logger SELENIUM_LOG = Logger.getLogger("org.openqa.selenium");

    private final ChromeDriver driver;

    private Chromium(ChromeDriver driver) {
        super(driver);
        this.driver = driver;
    }

    static Chromium startOrSkip() {
        File browser = Programs.findOrSkip(ChromiumCommand.NAMES);
        File driver = Programs.findOrSkip("chromedriver");
        SELENIUM_LOG.setLevel(Level.SEVERE);
        ChromeOptions options = new ChromeOptions().setBinary(browser).addArguments(ChromiumCommand.flags());
        options.setCapability(ChromeOptions.LOGGING_PREFS, Map.of(LogType.BROWSER, "WARNING"));
        return new Chromium(new ChromeDriver(
                new ChromeDriverService.Builder().usingDriverExecutable(driver).build(), options));
    }

    void resize(int width, int height) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    /** Motion is off too, so that a piece is never found half way between two cells. */
    void setSystemTheme(String theme) {
        driver.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of(
                        "features",
                        List.of(
                                Map.of("name", "prefers-color-scheme", "value", theme),
                                Map.of("name", "prefers-reduced-motion", "value", "reduce"))));
    }

    /** Replaces a field's text in one step, as a paste does. Typing it would draw the table again for each letter. */
    void paste(String selector, String text) {
        evaluate("arguments[0].focus(), arguments[0].select()", find(selector));
        driver.executeCdpCommand("Input.insertText", Map.of("text", text));
    }

    /** Two clicks a tenth of a second apart that each count as a first, as the taps on a touch screen may. */
    void doubleTap(String selector, Runnable between) {
        List<?> centre = (List<?>) evaluate(
                "(arguments[0].scrollIntoView({block: 'center'}),"
                        + " (box => [box.x + box.width / 2, box.y + box.height / 2])"
                        + "(arguments[0].getBoundingClientRect()))",
                find(selector));
        double now = System.currentTimeMillis() / 1000.0;
        clickAt(centre, now - 0.1);
        between.run();
        clickAt(centre, now);
    }

    private void clickAt(List<?> point, double time) {
        Map<String, Object> event = new HashMap<>(
                Map.of("x", point.get(0), "y", point.get(1), "button", "left", "clickCount", 1, "timestamp", time));
        for (String type : List.of("mousePressed", "mouseReleased")) {
            event.put("type", type);
            driver.executeCdpCommand("Input.dispatchMouseEvent", event);
        }
    }

    void downloadTo(Path folder) {
        driver.executeCdpCommand(
                "Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", folder.toString()));
    }

    /** What the page has logged as a warning or worse since the last call. */
    List<String> complaints() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .toList();
    }
}
