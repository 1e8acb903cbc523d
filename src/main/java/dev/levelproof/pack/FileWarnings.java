package dev.levelproof.pack;

import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.io.PlainText;
import dev.levelproof.pack.io.Warnings;
import java.util.function.Consumer;

/** Passes on the first few things that a reader has to say about one file. */
final class FileWarnings implements Warnings {
    private final String name;
    private final Consumer<String> messages;
    private int count;

    FileWarnings(String name, Consumer<String> messages) {
        this.name = name;
        this.messages = messages;
    }

    @Override
    public void warn(int line, String message) {
        if (count < Limits.MESSAGES_A_FILE) {
            String last = ++count == Limits.MESSAGES_A_FILE ? " (no more such messages follow for this file)" : "";
            messages.accept(PlainText.of(name + ":" + line + ": " + message + last));
        }
    }
}
