package dev.levelproof.pack.io.archive;

/** Sorts names as people number them: {@code level2}, then {@code level10}. It is the same on every system. */
final class NaturalOrder {
    private NaturalOrder() {}

    static int compare(String one, String other) {
        int i = 0;
        int j = 0;
        while (i < one.length() && j < other.length()) {
            int order;
            if (isDigit(one, i) && isDigit(other, j)) {
                String first = numberAt(one, i);
                String second = numberAt(other, j);
                order = first.length() == second.length() ? first.compareTo(second) : first.length() - second.length();
                i = endOfDigits(one, i);
                j = endOfDigits(other, j);
            } else {
                order = one.charAt(i++) - other.charAt(j++);
            }
            if (order != 0) {
                return order;
            }
        }
        int longer = (one.length() - i) - (other.length() - j);
        return longer != 0 ? longer : one.compareTo(other);
    }

    /** Without its leading zeros. */
    private static String numberAt(String name, int at) {
        int start = at;
        while (isDigit(name, start) && name.charAt(start) == '0') {
            start++;
        }
        return name.substring(start, endOfDigits(name, start));
    }

    private static int endOfDigits(String name, int at) {
        int end = at;
        while (isDigit(name, end)) {
            end++;
        }
        return end;
    }

    private static boolean isDigit(String name, int at) {
        return at < name.length() && name.charAt(at) >= '0' && name.charAt(at) <= '9';
    }
}
