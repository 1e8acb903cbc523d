package dev.levelproof.cli.console;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Which of the standard streams a person is looking at. */
public record Terminal(boolean showsOut, boolean showsErr, boolean wantsColour) {
    static final Terminal NONE = new Terminal(false, false, false);

    static Terminal detect() {
        String kind = System.getenv("TERM");
        // The old Windows console prints escape codes as they are; the newer one announces itself.
        boolean windows = System.getProperty("os.name", "").startsWith("Windows");
        if ("dumb".equals(kind) || (windows && kind == null && System.getenv("WT_SESSION") == null)) {
            return NONE;
        }
        String noColour = System.getenv("NO_COLOR");
        return new Terminal(isTerminal(1), isTerminal(2), noColour == null || noColour.isEmpty());
    }

    /** Java has no isatty. Linux names the device; elsewhere it knows only whether input and output both are one. */
    private static boolean isTerminal(int descriptor) {
        try {
            String device = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor))
                    .toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
        } catch (IOException | UnsupportedOperationException e) {
            return hasConsole();
        }
    }

    /** From Java 22 there may be a console without a terminal, and a method that tells. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean hasConsole() {
        java.io.Console console = System.console();
        try {
            return console != null
                    && (Boolean) java.io.Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException e) {
            return true;
        }
    }
}
