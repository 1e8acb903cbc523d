package dev.levelproof.report.html;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** How to start Chromium so that it stays off the network. A benchmark uses this without Selenium on its class path. */
public final class ChromiumCommand {
    static final String[] NAMES = {"chromium", "chromium-browser", "google-chrome", "chrome"};

    private ChromiumCommand() {}

    public static Optional<Path> browser() {
        return Programs.onPath(NAMES);
    }

    public static List<String> flags() {
        List<String> flags = new ArrayList<>(List.of(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-dev-shm-usage",
                "--disable-smooth-scrolling",
                "--disable-sync",
                "--no-proxy-server",
                "--host-resolver-rules=MAP * ~NOTFOUND"));
        if (System.getProperty("user.name").equals("root")) {
            // Chromium refuses to start its sandbox as root.
            flags.add("--no-sandbox");
        }
        return flags;
    }
}
