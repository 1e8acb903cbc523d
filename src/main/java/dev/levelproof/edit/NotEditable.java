package dev.levelproof.edit;

/** A pack cannot be changed in place. The message gives the reason and the remedy, without the pack's name. */
public final class NotEditable extends Exception {
    private static final long serialVersionUID = 1;

    NotEditable(String message) {
        super(message);
    }

    static NotEditable otherForm(String sign) {
        return new NotEditable(sign + "; only plain text packs, JSON, YAML, Tiled, LDtk and PuzzleScript files"
                + " are edited, and 'levelproof export' writes one with solutions");
    }
}
