package dev.levelproof.config;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Finds what a user meant by a word that is not known. */
public final class Spelling {
    private static final int MOST_WORDS_LISTED = 16;

    private Spelling() {}

    /** As in {@code unknown key 'time_limit'; did you mean 'time-limit'?}. */
    public static String complaint(String kind, String word, Collection<String> known) {
        String unknown = "unknown " + kind + " '" + word + "'";
        return nearest(word, known)
                .map(meant -> unknown + "; did you mean '" + meant + "'?")
                .orElse(known.size() > MOST_WORDS_LISTED ? unknown : unknown + "; use " + String.join(", ", known));
    }

    private static Optional<String> nearest(String word, Collection<String> known) {
        String typed = word.toLowerCase(Locale.ROOT);
        return known.stream()
                .filter(candidate -> distance(typed, candidate) <= Math.max(2, typed.length() / 3)
                        || (typed.length() > 3 && candidate.startsWith(typed)))
                .min(Comparator.comparingInt(candidate -> distance(typed, candidate)));
    }

    private static int distance(String typed, String candidate) {
        return LevenshteinDistance.getDefaultInstance().apply(typed, candidate.toLowerCase(Locale.ROOT));
    }
}
