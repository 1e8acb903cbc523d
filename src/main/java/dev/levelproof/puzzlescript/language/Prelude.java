package dev.levelproof.puzzlescript.language;

import dev.levelproof.puzzlescript.model.PlayOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The options above the first section. The title and the author are empty if they are not given. */
record Prelude(String title, String author, Set<PlayOption> options) {

    /** Options that change only how a game looks, sounds or reads its keys. */
    private static final Set<String> HARMLESS = Set.copyOf(ScriptLine.words("""
            homepage color_palette background_color text_color again_interval key_repeat_interval flickscreen
            zoomscreen debug verbose_logging norepeat_action noundo norestart scanline throttle_movement youtube
            """));

    /** Options of PuzzleScript Plus, PuzzleScript Next and Pattern:Script. */
    private static final Set<String> FOREIGN = Set.copyOf(ScriptLine.words("""
            allow_undo_level animate_interval author_color case_sensitive continue_is_level_select custom_font
            debug_switch enable_pause export_options font_size game_uri keyhint_color level_select level_select_lock
            level_select_solve_symbol level_select_unlocked_ahead level_select_unlocked_rollover load_images
            local_radius message_text_align mouse_clicks mouse_drag mouse_left mouse_rdrag mouse_right mouse_rup
            mouse_up nokeyboard nosave runtime_metadata_twiddling runtime_metadata_twiddling_debug
            sitelock_hostname_whitelist sitelock_origin_whitelist skip_title_screen
            smoothscreen smoothscreen_debug sprite_size status_line
            tags mappings text_controls text_message_continue title_color tween_easing tween_length tween_snap
            """));

    static Prelude read(List<ScriptLine> lines, FaultLog faults) {
        Map<String, String> values = new HashMap<>();
        for (ScriptLine line : lines) {
            String word = line.words().get(0);
            values.put(
                    ScriptLine.lower(word), line.text().substring(word.length()).strip());
            faults.attempt(() -> check(ScriptLine.lower(word), line.number()));
        }
        Set<PlayOption> options = Stream.of(PlayOption.values())
                .filter(option -> values.containsKey(ScriptLine.lower(option.name())))
                .collect(Collectors.toUnmodifiableSet());
        return new Prelude(values.getOrDefault("title", ""), values.getOrDefault("author", ""), options);
    }

    private static void check(String option, int line) {
        if (option.equals("realtime_interval")) {
            throw ScriptRefusal.unsupported(
                    line, "realtime_interval makes this a real-time game", "only turn-based games can be judged");
        }
        if (FOREIGN.contains(option)) {
            throw ScriptRefusal.unsupported(
                    line,
                    ScriptRefusal.quote(option) + " belongs to another dialect of PuzzleScript",
                    "remove it if the game plays the same without it");
        }
        boolean known = HARMLESS.contains(option)
                || option.equals("title")
                || option.equals("author")
                || Stream.of(PlayOption.values())
                        .anyMatch(play -> ScriptLine.lower(play.name()).equals(option));
        if (!known) {
            throw ScriptRefusal.invalid(
                    line,
                    ScriptRefusal.quote(option) + " is not an option of the prelude",
                    "correct it, or put it in round brackets if it is a comment");
        }
    }
}
