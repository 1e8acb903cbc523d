package dev.levelproof.report.html;

import java.io.File;
import java.util.Map;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;

/** Starts the machine's own Firefox so that it stays off the network. */
final class Firefox {
    /** The driver switches updates and telemetry off. Whatever is left can look up no host. */
    private static final Map<String, Object> OFFLINE = Map.of(
            "network.dns.disabled", true,
            "network.trr.mode", 5,
            "network.proxy.type", 0,
            "network.captive-portal-service.enabled", false,
            "network.connectivity-service.enabled", false);

    private Firefox() {}

    static Browser startOrSkip() {
        File browser = Programs.findOrSkip("firefox-esr", "firefox");
        File driver = Programs.findOrSkip("geckodriver");
        FirefoxOptions options =
                new FirefoxOptions().setBinary(browser.toPath()).addArguments("-headless");
        OFFLINE.forEach(options::addPreference);
        return new Browser(new FirefoxDriver(
                new GeckoDriverService.Builder().usingDriverExecutable(driver).build(), options));
    }
}
