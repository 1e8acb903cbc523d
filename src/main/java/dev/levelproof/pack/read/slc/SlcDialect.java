package dev.levelproof.pack.read.slc;

import dev.levelproof.pack.locate.XmlLevels;
import dev.levelproof.pack.parse.xml.XmlCursor;
import dev.levelproof.pack.read.PackContext;
import dev.levelproof.pack.settings.FieldRoles;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Tells what the element at hand is, by the names of SLC or those of a game's own XML.
 *
 * @param own {@code null} for SLC
 */
record SlcDialect(XmlCursor xml, PackContext pack, @Nullable XmlLevels own) {
    boolean isOwn() {
        return own != null;
    }

    boolean hasOwnRows() {
        return own != null && !own.row().isEmpty();
    }

    boolean isAtLevel() {
        return xml.isNamed(levelName());
    }

    String levelName() {
        return own == null ? "Level" : own.level();
    }

    boolean isAtRow() {
        return (own != null && hasOwnRows())
                ? xml.isNamed(own.row())
                : xml.isNamed("L") || xml.isNamed("row") || xml.isNamed("line");
    }

    boolean groupsRows() {
        return isOwn()
                ? "board".equals(FieldRoles.of(xml.event().getLocalName(), pack.settings()))
                : xml.isNamed("rows") && xml.event().getAttributeCount() == 0;
    }

    boolean namesCell() {
        return !xml.attribute("x").isEmpty()
                || !xml.attribute("col").isEmpty()
                || !xml.attribute("column").isEmpty();
    }

    boolean isClaim(String name) {
        String role = FieldRoles.of(name, pack.settings());
        return role != null && Set.of("par", "limit", "solution", "variant").contains(role);
    }

    boolean hasClaimingAttribute() {
        return IntStream.range(0, xml.event().getAttributeCount())
                .mapToObj(xml.event()::getAttributeLocalName)
                .anyMatch(this::isClaim);
    }
}
