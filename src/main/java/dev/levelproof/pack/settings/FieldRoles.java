package dev.levelproof.pack.settings;

import dev.levelproof.level.notation.RuleNote;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the name of a field means: the role that the layout declares, or else the one that games usually give it. */
public final class FieldRoles {
    /** The fields that only group others. */
    private static final Set<String> GROUPS = Set.of(
            "meta", "metadata", "info", "properties", "props", "settings", "config", "options", "rules", "defaults");

    private static final Map<String, String> USUAL = new HashMap<>();

    static {
        usual("title", "title name levelname leveltitle displayname");
        usual("id", "id levelid");
        usual(
                "par",
                "par parmoves movespar movepar parsteps parpushes pushespar pushpar parbombs minmoves minimummoves"
                        + " minsteps minpushes optimalmoves optimalsteps optimalpushes");
        usual(
                "limit",
                "limit maxmoves movelimit moveslimit maxsteps steplimit stepslimit maxpushes pushlimit pusheslimit");
        usual("solution", "solution solutions lurd solutionmoves bestsolution optimalsolution");
        usual("board", "board rows map grid layout tiles cells data level lines matrix tilemap mapdata leveldata");
        usual("width", "width w cols columns numcols gridwidth mapwidth");
        usual("height", "height h numrows gridheight mapheight");
        usual("author", "author");
        pieces("walls", "wall walls");
        pieces("floors", "floor floors");
        pieces("boxes", "box boxes crate crates");
        pieces("goals", "goal goals target targets storage storages destination destinations");
        pieces("player", "player players start");
        usual("objects", "objects entities");
    }

    private FieldRoles() {}

    private static void usual(String role, String names) {
        for (String name : names.split(" ", -1)) {
            USUAL.put(name, role);
        }
    }

    private static void pieces(String role, String names) {
        for (String ending :
                "- pos position positions location locations coords cells start starts startpos".split(" ", -1)) {
            usual(role, names.replace(" ", ending + " ").concat(ending).replace("-", ""));
        }
    }

    /** One of {@link Layout#roles}, or {@code null}. A usual name means nothing once its role is declared. */
    public static @Nullable String of(String name, PackSettings settings) {
        Layout layout = settings.layout();
        String declared = layout.roleOf(name);
        if (declared != null || layout.ignores(name)) {
            return declared;
        }
        String last = FieldName.normal(name.substring(name.lastIndexOf('.') + 1));
        String role = USUAL.get(last);
        if (role == null && settings.games().judgingNotes().containsKey(last)) {
            role = last;
        }
        return role == null || layout.fields().containsKey(role) ? null : role;
    }

    /** Whether a field of this name is the board, or some of its pieces. */
    public static boolean isOfBoard(String name, PackSettings settings) {
        String role = of(name, settings);
        return role != null && Layout.isOfBoard(role);
    }

    /** Whether a field with this role, beside a list of levels, holds for them all. */
    public static boolean isInherited(String role, PackSettings settings) {
        RuleNote note = settings.games().judgingNotes().get(role);
        return note == null ? Set.of("author", "width", "height").contains(role) : note.inherited();
    }

    /** Whether a field with this role can only be a single level's. */
    public static boolean isOfOneLevel(@Nullable String role) {
        return "par".equals(role) || "solution".equals(role);
    }

    /** Whether the fields inside the field of this name are the level's own, as those of {@code meta} are. */
    public static boolean isGroup(String name) {
        return GROUPS.contains(FieldName.normal(name.substring(name.lastIndexOf('.') + 1)));
    }
}
