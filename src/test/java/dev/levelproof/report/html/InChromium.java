package dev.levelproof.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Runs a class's tests in the one Chromium that all such classes share. */
abstract class InChromium {
    static final String TITLES = "#levels td > a";
    static final String CAPTION = ".controls .caption";
    static final String COPY_BOARD = ".stack > :last-child .chips button";

    static Chromium browser;

    /** The root store closes the browser after the last test of all. */
    @RegisterExtension
    static final BeforeAllCallback START = context -> browser = context.getRoot()
            .getStore(ExtensionContext.Namespace.GLOBAL)
            .getOrComputeIfAbsent(Chromium.class, unused -> Chromium.startOrSkip(), Chromium.class);

    enum Screen {
        DESKTOP(1280, 800),
        PHONE(360, 740);

        final int width;
        final int height;

        Screen(int width, int height) {
            this.width = width;
            this.height = height;
        }
    }

    Screen screen;

    /** A test is on the desktop, unless it is the second run of one {@link OnEachScreen}. */
    @BeforeEach
    void useTheScreen(TestInfo test) {
        screen = test.getDisplayName().equals("screen 2") ? Screen.PHONE : Screen.DESKTOP;
        browser.resize(screen.width, screen.height);
        browser.setSystemTheme("light");
    }

    @AfterEach
    void thePageLoggedNoErrorAndFitsTheScreen() {
        assertThat(browser.complaints()).isEmpty();
        assertThat(browser.evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth"))
                .as("pixels beyond the right edge")
                .isEqualTo(0L);
    }
}
