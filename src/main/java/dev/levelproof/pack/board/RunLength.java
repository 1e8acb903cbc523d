package dev.levelproof.pack.board;

import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.Limits;

/** The run-length code of boards and moves: {@code 2(3(#-)#)} is {@code #-#-#-##-#-#-#}. */
public final class RunLength {
    private RunLength() {}

    public static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    /** Whether parentheses pair up, and each count is above zero and has something to repeat. */
    public static boolean isWellFormed(CharSequence code) {
        int depth = 0;
        boolean counting = false;
        for (int i = 0; i < code.length(); i++) {
            char c = code.charAt(i);
            depth += c == '(' ? 1 : c == ')' ? -1 : 0;
            if (depth < 0 || (counting ? c == ')' : c == '0')) {
                return false;
            }
            counting = isDigit(c);
        }
        return depth == 0 && !counting;
    }

    /**
     * Expands well-formed code, in time that depends only on the lengths of the code and the result.
     *
     * @param tooLong what to tell the user if the result would be longer than {@code limit}
     */
    public static String expand(CharSequence code, int limit, String tooLong) throws LimitExceeded {
        StringBuilder plain = new StringBuilder();
        int[] groupStarts = new int[Limits.RUN_LENGTH_DEPTH];
        long[] groupCounts = new long[Limits.RUN_LENGTH_DEPTH];
        int depth = 0;
        long count = 0;
        for (int i = 0; i < code.length(); i++) {
            char c = code.charAt(i);
            if (isDigit(c)) {
                count = Math.min(count * 10 + (c - '0'), Integer.MAX_VALUE);
                continue;
            }
            int start = plain.length();
            if (c == '(') {
                if (depth == Limits.RUN_LENGTH_DEPTH) {
                    throw new LimitExceeded("run-length groups may nest " + Limits.RUN_LENGTH_DEPTH + " deep at most");
                }
                groupStarts[depth] = start;
                groupCounts[depth++] = count;
                count = 0;
            } else if (c == ')') {
                start = groupStarts[--depth];
                count = groupCounts[depth];
            } else {
                plain.append(c);
            }
            if (start + Math.max(count, 1) * (plain.length() - start) > limit) {
                throw new LimitExceeded(tooLong);
            }
            if (count > 1) {
                plain.append(plain.substring(start).repeat((int) count - 1));
            }
            count = 0;
        }
        return plain.toString();
    }
}
