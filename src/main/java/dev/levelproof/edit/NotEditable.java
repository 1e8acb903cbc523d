package dev.levelproof.edit;

/** A pack cannot be changed in place. The message gives the reason and the remedy, without the pack's name. */
public final class NotEditable extends Exception {
    private static final long serialVersionUID = 1;

    NotEditable(String message) {
        super(message);
    }
}
