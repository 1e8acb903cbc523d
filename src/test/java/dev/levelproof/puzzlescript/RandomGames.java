package dev.levelproof.puzzlescript;

import dev.levelproof.puzzlescript.model.Movement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Makes small games that mix every feature of the language. Some do not compile, and few make sense. */
public final class RandomGames {
    private static final String HEAD = """
            OBJECTS
            Background .
            black
            Player P
            white
            Wall #
            grey
            A
            red
            B
            red
            C
            red
            D
            red
            E
            red
            F
            red
            LEGEND
            AB = B or A
            CD = C or D
            AC = A or C
            DE = E or D
            Solid = Player or Wall or A or B
            X = A and C
            Y = Player and E
            Z = D and E
            SOUNDS
            COLLISIONLAYERS
            Background
            C, D
            Player, Wall, A, B
            E
            F
            RULES
            """;

    private static final List<List<String>> NAMES_BY_LAYER = List.of(
            List.of("Player", "Player", "Player", "A", "A", "B", "AB", "AB", "Wall", "Solid", "AC", "X"),
            List.of("C", "C", "D", "CD", "DE"),
            List.of("E"),
            List.of("F"));

    private static final List<String> SENSIBLE_RULES = List.of(
            "[ > Player | AB ] -> [ > Player | > AB ]",
            "[ > Player | A ] -> [ > Player | > A ]",
            "[ > AB | AB ] -> [ > AB | > AB ]",
            "[ < Player | B ] -> [ < Player | < B ]",
            "rigid [ > Player | A ] -> [ > Player | > A ]\n+ rigid [ moving A | A ] -> [ moving A | moving A ]",
            "down [ stationary B | no Solid ] -> [ > B | ] again",
            "late [ Player E ] -> [ Player ]",
            "late [ Player ] -> [ Player F ]",
            "[ action Player no F ] -> [ Player F ] again",
            "late [ C Player ] -> [ F Player ]\nlate [ D Player ] -> [ C Player ] again\n"
                    + "late [ F Player ] -> [ D Player ] again",
            "[ action Player ] -> [ Player F ] again\n[ stationary Player | A ] -> [ Player | > A ]",
            "late [ Player D ] -> restart",
            "late [ Player C ] -> checkpoint");

    private final Random random;

    private RandomGames(long seed) {
        this.random = new Random(new SplittableRandom(seed).nextLong());
    }

    /** The text of a game with one level. */
    public static String game(long seed) {
        return new RandomGames(seed).game();
    }

    /** The text of a game in which crates are to be moved onto goals, so that some cells are dead. */
    public static String crateGame(long seed) {
        RandomGames games = new RandomGames(seed);
        String rules = games.pick(SENSIBLE_RULES.subList(0, 6)) + "\n" + games.pick(SENSIBLE_RULES.subList(0, 7));
        List<String> cells = new ArrayList<>(List.of(("PAC#.........E" + games.pick("AC AC A. C. B.")).split("")));
        Collections.shuffle(cells, games.random);
        return game(
                "",
                rules,
                games.pick(List.of("all A on C", "all C on A")),
                String.join("", cells).replaceAll("....", "$0\n"));
    }

    /** A game of these rules, conditions and levels, with the objects that all these games have. */
    public static String game(String prelude, String rules, String conditions, String levels) {
        return prelude + "\n" + HEAD + rules + "\nWINCONDITIONS\n" + conditions + "\nLEVELS\n" + levels + "\n";
    }

    public static String moves(long seed, int length) {
        return new Random(seed)
                .ints(length, 0, Movement.LETTERS.length())
                .mapToObj(input -> Movement.LETTERS.substring(input, input + 1))
                .collect(Collectors.joining());
    }

    private String game() {
        String prelude = maybe(20, "run_rules_on_level_start\n") + maybe(10, "require_player_movement\n");
        StringBuilder rules = new StringBuilder();
        for (int blocks = 1 + random.nextInt(3); blocks > 0; blocks--) {
            boolean loop = chance(15);
            rules.append(loop ? "startloop\n" : "");
            for (int at = 0, count = 1 + random.nextInt(3); at < count; at++) {
                rules.append(at > 0 ? maybe(25, "+ ") : "");
                rules.append(chance(30) ? pick(SENSIBLE_RULES) : rule()).append('\n');
            }
            rules.append(loop ? "endloop\n" : "");
        }
        String text = game(prelude, rules.toString(), maybe(95, condition()) + maybe(25, condition()), level());
        return chance(25) ? withPlayer(pick(List.of("Hero or B", "Hero or D", "Hero and E")), text) : text;
    }

    /** The same game with a player who is a property or an aggregate. */
    private static String withPlayer(String definition, String text) {
        int rules = text.indexOf("RULES");
        return text.substring(0, rules).replace("Player", "Hero").replace("LEGEND", "LEGEND\nPlayer = " + definition)
                + text.substring(rules);
    }

    private String rule() {
        boolean late = chance(20);
        StringBuilder left = new StringBuilder();
        StringBuilder right = new StringBuilder();
        List<String> named = new ArrayList<>(List.of("A", "B", "C", "D", "E", "F"));
        for (int brackets = chance(25) ? 2 : 1; brackets > 0; brackets--) {
            StringJoiner before = new StringJoiner(" | ", "[ ", " ] ");
            StringJoiner after = new StringJoiner(" | ", "[ ", " ] ");
            for (int cells = 1 + random.nextInt(3); cells > 0; cells--) {
                cell(late, named, before, after);
                if (cells > 1 && chance(15)) {
                    before.add("...");
                    after.add("...");
                }
            }
            left.append(before);
            right.append(after);
        }
        String command = maybe(25, pick("again again again again cancel restart checkpoint win sfx0"));
        return (late ? "late " : maybe(15, "rigid "))
                + maybe(35, pick("up down left right horizontal vertical") + " ")
                + maybe(5, pick("up down left right") + " ")
                + left + "-> " + (!command.isEmpty() && chance(30) ? "" : right) + command;
    }

    private void cell(boolean late, List<String> named, StringJoiner before, StringJoiner after) {
        StringJoiner left = new StringJoiner(" ");
        StringJoiner right = new StringJoiner(" ");
        for (int layer = 0; layer < NAMES_BY_LAYER.size(); layer++) {
            if (!chance(layer == 0 ? 60 : 15)) {
                right.add(maybe(4, pick(named)));
                continue;
            }
            String name = pick(NAMES_BY_LAYER.get(layer));
            boolean negated = chance(20) && !name.equals("X");
            String movement = late || negated
                    ? ""
                    : maybe(35, pick("> > > < ^ v up left action stationary moving horizontal perpendicular parallel"));
            String term = (negated ? "no" : movement) + " " + name;
            left.add(term);
            named.add(negated ? "E" : name);
            right.add(
                    switch (random.nextInt(10)) {
                        case 0 -> "";
                        case 1 -> name.equals("X") ? "" : "no " + name;
                        case 2 -> pick(named);
                        case 3, 4, 5 ->
                            late || negated ? "" : pick("> > < ^ down right action stationary") + " " + name;
                        case 6 -> negated ? "" : name;
                        default -> term;
                    });
        }
        before.add(left.toString());
        after.add(right.toString());
    }

    private String condition() {
        String on = " on " + pick("C C D E CD DE Z");
        String subject = pick("A A B AB AC Player Player E X");
        return pick(List.of("all " + subject + on, "some " + subject + on, "no " + subject + maybe(40, on))) + "\n";
    }

    private String level() {
        int width = 2 + random.nextInt(chance(10) ? 14 : 4);
        int height = 1 + random.nextInt(chance(10) ? 12 : 4);
        int player = random.nextInt(width * height);
        StringBuilder rows = new StringBuilder();
        for (int cell = 0; cell < width * height; cell++) {
            rows.append(cell == player ? "P" : chance(50) ? "." : pick("# # A A A B B C C C D E E X Z Y"));
            rows.append(cell % width == width - 1 ? "\n" : "");
        }
        return rows.toString();
    }

    private boolean chance(int percent) {
        return random.nextInt(100) < percent;
    }

    private String maybe(int percent, String text) {
        return chance(percent) ? text : "";
    }

    private String pick(String words) {
        return pick(List.of(words.split(" ")));
    }

    private String pick(List<String> options) {
        return options.get(random.nextInt(options.size()));
    }
}
