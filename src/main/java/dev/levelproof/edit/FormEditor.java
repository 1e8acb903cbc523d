package dev.levelproof.edit;

import java.util.List;
import java.util.Optional;

/** Works out the new bytes of a pack in one form. It touches no file. */
interface FormEditor {
    /** Why an edit might harm the text around its level, with the remedy. The other levels can still be edited. */
    Optional<String> objectionTo(LevelEdit edit);

    /** The whole pack, which must read back as before but for the edits. */
    EditedPack edited(List<LevelEdit> edits) throws NotEditable;
}
