package dev.levelproof.level.notation;

/** The notation of a game whose rules are a text, which may hold levels too. */
public interface ScriptNotation extends Notation {
    /** Compiles a text. Whatever is wrong with it is in the answer. */
    GameScript read(String text);

    /** The rules of a text that has been {@linkplain #read read} without faults, for levels in other files. */
    ObjectRules rulesOf(String text);
}
