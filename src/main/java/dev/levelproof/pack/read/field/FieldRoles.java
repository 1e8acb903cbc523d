package dev.levelproof.pack.read.field;

import dev.levelproof.pack.settings.FieldName;
import dev.levelproof.pack.settings.Layout;
import dev.levelproof.pack.settings.PackSettings;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the name of a field means: the role that the layout declares, or else the one that games usually give it. */
public final class FieldRoles {
    /** The fields that only group others. */
    private static final Set<String> GROUPS =
            Set.of("meta", "metadata", "info", "properties", "props", "settings", "config", "options", "rules");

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
        usual("walls", "walls wall wallpositions");
        usual("floors", "floors floor floorpositions");
        usual("boxes", "boxes box crates crate boxpositions cratepositions boxpos");
        usual("goals", "goals goal targets target goalpositions targetpositions goalpos targetpos storages");
        usual("player", "player players playerpos playerposition playerstart start startpos startposition");
    }

    private FieldRoles() {}

    private static void usual(String role, String names) {
        for (String name : names.split(" ", -1)) {
            USUAL.put(name, role);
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
        if (role == null
                && (Layout.NOTE_ROLES.contains(last) || settings.games().ruleNote(last) != null)) {
            role = last;
        }
        return role == null || layout.fields().containsKey(role) ? null : role;
    }

    /** Whether the fields inside the field of this name are the level's own, as those of {@code meta} are. */
    public static boolean isGroup(String name) {
        return GROUPS.contains(FieldName.normal(name.substring(name.lastIndexOf('.') + 1)));
    }
}
