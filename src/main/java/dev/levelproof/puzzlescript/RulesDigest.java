package dev.levelproof.puzzlescript;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.levelproof.puzzlescript.model.Cast;
import dev.levelproof.puzzlescript.model.Rewrite;
import dev.levelproof.puzzlescript.model.RuleBlock;
import dev.levelproof.puzzlescript.model.RuleBook;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * A hash of all that decides how a game plays. Comments, sprites, sounds, messages, the symbols of the legend and the
 * numbers of lines are left out, so that an edit to those keeps what is cached.
 */
final class RulesDigest {
    private final MessageDigest digest;

    private RulesDigest() {
        try {
            digest = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }

    static String of(RuleBook game) {
        RulesDigest all = new RulesDigest();
        Cast cast = game.cast();
        cast.objects().forEach(object -> all.add(object.name(), object.layer()));
        all.add(cast.layers(), cast.player(), cast.background().id(), new TreeSet<>(game.options()));
        game.early().forEach(block -> all.addBlock("early", block));
        game.late().forEach(block -> all.addBlock("late", block));
        // A finding may quote a win condition.
        game.winConditions().forEach(win -> all.add(win.quantifier(), win.subject(), win.on(), win.text()));
        return HexFormat.of().formatHex(all.digest.digest());
    }

    private void addBlock(String stage, RuleBlock block) {
        add(stage, block.loop());
        for (List<Rewrite> group : block.groups()) {
            add(group.size());
            group.forEach(rule -> add(rule.direction(), rule.brackets(), new TreeSet<>(rule.commands()), rule.named()));
        }
    }

    /** The parts are records, lists and sorted sets, whose text shows their whole value. */
    private void add(@Nullable Object... parts) {
        digest.update(Arrays.toString(parts).getBytes(UTF_8));
    }
}
