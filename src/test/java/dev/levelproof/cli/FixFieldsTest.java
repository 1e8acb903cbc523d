package dev.levelproof.cli;

import static dev.levelproof.cli.Invocation.save;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code fix} on packs whose pars and solutions are fields. {@code «old»new»} marks what must change. */
class FixFieldsTest {
    private static final Pattern CHANGE = Pattern.compile("«([^»]*)»([^»]*)»");
    private static final String ROWS = "[\"######\", \"#@ $.#\", \"######\"]";
    private static final String LEGEND = "1=wall,2=box,3=goal,4=player";
    private static final String CELLS = "1,1,1,1,1,1,1,4,0,2,3,1,1,1,1,1,1,1";

    private static final String[] TITLES = {"Quay", "😀 𝒳 dock", "a \\\"par\\\": 9, \\\\", "caf\\u00e9 é", "# } ] *x"};
    private static final String[] PARS = {
        "«9»2»", "2", "\"«9»2»\"", "'«1»2»'", "«12»2».0", "\"«9 Pushes»1 Push», 2 moves\"", "[«9»2», «7»1»]"
    };
    private static final String[] SOLUTIONS = {
        "\"«rlL»rR»\"",
        "'«rlLl»rR»'",
        "\"«left, up»right, right»\"",
        "\"«Left Up»Right Right»\"",
        "\"«WEST»EAST EAST»\"",
        "\"«←↑»→→»\"",
        "\"«ArrowUp,ArrowUp»ArrowRight,ArrowRight»\"",
        "[«\"up\",\"up\",\"up\"»\"right\",\"right\"»]",
        "\"«l L»r R» // by Ida\"",
        "\"rR\"",
        "[\"rR\", \"«lL»rR»\"]"
    };

    @TempDir
    Path folder;

    @Test
    void inEveryFormAndTextOnlyTheWrongValuesChange() throws IOException {
        Random random = new Random(23);
        for (int round = 0; round < 48; round++) {
            int form = round % 8;
            List<String> levels = new ArrayList<>();
            for (int level = 0; level < 3; level++) {
                // The first solution is the model for those that are added.
                String solution = level == 0 ? "\"rR\"" : random.nextInt(3) == 0 ? null : pick(random, SOLUTIONS);
                levels.add(level(form, '"' + pick(random, TITLES) + '"', pick(random, PARS), solution, random));
            }
            String text = switch (form) {
                case 0 -> "[" + String.join(",", levels) + "]";
                case 1, 2 -> "{\"levels\": [\n" + String.join(",\n", levels) + "\n]}\n";
                case 3 -> String.join(pick(random, "\n", "\n\n"), levels) + pick(random, "", "\n");
                case 4 -> "# 😀\nlevels:\n" + String.join("\n", levels) + "\n";
                case 5, 6 -> String.join(pick(random, "\n", "\n\n# 😀 next\n"), levels) + pick(random, "", "\n");
                default -> String.join("\n---\n", levels) + "\n";
            };
            Charset charset = pick(random, UTF_8, UTF_8, UTF_16LE, UTF_16BE);
            String mark = charset.equals(UTF_8) && random.nextBoolean() ? "" : "\uFEFF";
            String name = form < 3 ? "a.json" : form == 3 ? "a.jsonl" : "a.yaml";
            assertMended(name, mark + text.replace("\n", pick(random, "\n", "\r\n")), charset);
        }
    }

    private static String level(int form, String title, String par, String solution, Random random) {
        String layout = switch (form) {
            case 0 -> "{\"name\":%s,\"par\":%s,\"rows\":%s<,\"solution\":?>}";
            case 1 -> "\t{\n\t\t\"name\": %s,\n\t\t\"par\": %s,\n\t\t\"rows\": %s<,\n\t\t\"solution\": ?>\n\t}";
            case 2 -> "  { /* 😀 */\n    name: %s,\n    par: %s,\n    rows: %s, // drawn\n<    solution: ?,\n>  }";
            case 3 -> "{\"name\": %s, \"par\": %s, \"rows\": %s<, \"solution\": ?>}";
            case 4 -> "  - {name: %s, par: %s, rows: %s<, solution: ?>}";
            case 5 ->
                "- name: %s  # 𝒳\n  par: %s\n  rows:\n    - '######'\n    - '#@ $.#'\n    - '######' # end"
                        + "<\n  solution: ?>";
            case 6 -> "- name: %s\n  par: %s\n  rows: |-\n    ######\n    #@ $.#\n    ######<\n  solution: ?>";
            default -> "name: %s\npar: %s\nrows: %s<\nsolution: ?>";
        };
        String field = layout.substring(layout.indexOf('<') + 1, layout.indexOf('>'));
        String stored = solution != null
                ? field.replace("?", solution)
                : form == 6 || random.nextBoolean()
                        ? field.replace("?", "«" + pick(random, "null", "\"\"") + "»\"rR\"»")
                        : "«»" + field.replace("?", "\"rR\"") + "»";
        return layout.replace("<" + field + ">", stored).formatted(title, par, ROWS);
    }

    @Test
    void aNewSolutionIsNamedAndSpeltAsTheNeighboursAre() throws IOException {
        assertMended(
                "a.json",
                "[{\"rows\": " + ROWS + ", \"meta\": {\"Lurd\": [\"Right\", \"Right\"]}},\n" + " {\"rows\": " + ROWS
                        + ", \"meta\": {\"parPushes\": «4»1»«», \"Lurd\": [\"Right\", \"Right\"]»}}]");
        assertMended(
                "a.json",
                "[{\n  \"Name\": \"A\",\n  \"Rows\": " + ROWS + "«»,» // drawn«»\n  \"Solution\": \"rR\"»\n}]");
        assertMended("a.json", "{\"rows\": " + ROWS + ", \"solution\": \"«3l»2r»\", \"par\": {\"moves\": «3»2»}}");
        assertMended("a.json", "{\"rows\": " + ROWS + ", \"solution\": \"«LLL»RR»\"}");
        assertMended("a.json", "{\"rows\": " + ROWS + ", \"solution\": \"«\\u2190»\\u2192\\u2192»\"}");
        assertMended("a.json", "{\"rows\": " + ROWS + ", \"solutions\": «[]»[\"rR\"]»}");
    }

    @Test
    void eachStyleOfYamlStays() throws IOException {
        String board = "  rows: |\n    ######\n    #@ $.#\n    ######";
        assertMended(
                "a.yaml",
                "- par: !!int «9»2»\n" + board + "«»\n  solution: rR»\n\n# Next\n"
                        + "- solution:«» rR»\n" + board + "\n"
                        + "- solution: >\n    «lL\n    lL»rR»\n" + board + "\n"
                        + "- solution:\n  - «up»right\n  - right»\n" + board + "\n"
                        + "- par: &unused «1»2» moves\n" + board.replace("|", "|+") + "\n«»\n  solution: rR»\n"
                        + "- «»solution: rR\n  »name: Last\n" + board);
    }

    @Test
    void whatIsSharedOrHasNoPlaceIsLeftAndTheRestIsMended() throws IOException {
        assertThat(assertMended(
                        "a.yaml",
                        "- rows: " + ROWS + "\n  par: &p 9«»\n  solution: rR»\n" + "- rows: " + ROWS
                                + "\n  par: *p«»\n  solution: rR»\n"))
                .contains("line 2 is shared through an anchor", "line 4 is shared through an anchor");
        assertThat(assertMended(
                        "a.yaml",
                        "- &base\n  rows: " + ROWS + "\n  par: 9\n- <<: *base\n  name: B«»\n  solution: rR»\n"))
                .contains("is shared");
        assertThat(assertMended("a.json", "[" + ROWS + ", " + ROWS + "]"))
                .contains("no place for the field 'solution'");
        assertThat(assertMended("a.json", "[{\"rows\": " + ROWS + ", \"par\": «9»2», \"solution\": \"ask Ida\"}]"))
                .contains("holds more than moves");
        assertThat(assertMended(
                        "a.json", "{\"game\": \"bomb\", \"par\": «5»1», \"rows\": [\"#####\", \"#@.G#\", \"#####\"]}"))
                .contains("no field is read as its plan");
    }

    @Test
    void theFileThatALineNamesAsItsSourceIsNotWritten() {
        Path real = save(folder.resolve("real.sok"), "######\n#@ $.#\n######\n");
        String source = real.toString().replace('\\', '/');
        Path lines = save(folder.resolve("a.jsonl"), "{\"rows\": " + ROWS + ", \"source\": \"" + source + ":1\"}\n");
        Invocation ran = Invocation.of("fix", lines);
        assertThat(ran.exitCode()).isEqualTo(ExitCode.USAGE);
        assertThat(ran.err()).contains("only named as the source");
        assertThat(real).hasContent("######\n#@ $.#\n######\n");
    }

    @Test
    void aTiledMapInXmlKeepsAllButItsValues() throws IOException {
        String solution = "<property name=\"solution\" value=\"rR\"/>";
        for (String properties : List.of(
                "«»\n <properties>\n  " + solution + "\n </properties>»",
                "\n <properties«/>»>\n  " + solution + "\n </properties>»",
                "\n <properties>\n  <!-- <property name='par' value='7'/> -->\n"
                        + "  <property name='title' value='😀 > &amp;'/>"
                        + "\n  <property value='«9»2»' name='par' type='int'/>«»\n  " + solution + "»\n </properties>",
                "<properties><property name=\"solution\">«left\nup»right right»</property>"
                        + "<property name=\"par\" type=\"class\">"
                        + "<properties><property name=\"pushes\" value=\"«3»1»\"/>"
                        + "</properties></property></properties>")) {
            String map = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map orientation=\"orthogonal\" width=\"6\""
                    + " height=\"3\" tilewidth=\"16\" tileheight=\"16\">" + properties + "\n <layer name=\"all\""
                    + " width=\"6\" height=\"3\"><data encoding=\"csv\">" + CELLS + "</data></layer>\n</map>\n";
            assertMended("a.tmx", map, UTF_8, "--legend", LEGEND);
            assertMended("a.tmx", "\uFEFF" + map.replace("\n", "\r\n"), UTF_8, "--legend", LEGEND);
        }
    }

    @Test
    void noLurdIsWrittenAmongSolutionsInOtherKeys() throws IOException {
        String pack = """
                [{"solution": "dd", "rows": %1$s},
                 {"rows": %1$s},
                 {"solution": %2$s, "rows": ["###", "#@#", "# #", "#$#", "#.#", "###"]}]
                """;
        for (String down : List.of("\"ss\"", "[\"S\", \"S\"]", "[2, 2]", "\"vv\"")) {
            assertThat(assertMended("a.json", pack.formatted(ROWS, down)))
                    .contains("the solution on line 3 is written in other keys");
        }
    }

    @Test
    void theActionKeyIsSpeltLikeTheOtherMoves() throws IOException {
        for (String solution : List.of(
                "\"«xl»lxr»\"",
                "\"«X L»L X R»\"",
                "\"«←↑»←x→»\"",
                "\"«ArrowUp,ArrowUp»ArrowLeft,Action,ArrowRight»\"",
                "[«\"action\", \"up\"»\"left\", \"action\", \"right\"»]")) {
            String pack = "[{\"solution\": " + solution + ", \"rows\": [\"######\", \"#$.@ #\", \"######\"]}]";
            assertMended("a.json", pack, UTF_8, "--mechanics", "pulls");
        }
    }

    @Test
    void aTiledMapInJsonGetsAProperty() throws IOException {
        String list = "[{\"name\":\"solution\",\"type\":\"string\",\"value\":\"rR\"}]";
        for (String properties : List.of(
                "«»,\n \"properties\":" + list + "»",
                ",\n \"properties\":«[]»" + list + "»",
                ",\n \"properties\":{\"par\":«9»2»«»,\"solution\":\"rR\"»}",
                ",\n \"properties\":[\n  {\n   \"name\":\"par\",\n   \"type\":\"int\",\n   \"value\":«9»2»\n"
                        + "  }«»,\n  {\n"
                        + "   \"name\":\"solution\",\n   \"type\":\"string\",\n   \"value\":\"rR\"\n  }»]")) {
            String map = "{ \"width\":6, \"height\":3, \"tilewidth\":16, \"tileheight\":16,\n \"layers\":[{\"type\":"
                    + "\"tilelayer\", \"name\":\"all\", \"width\":6, \"height\":3, \"data\":[" + CELLS + "]}],\n"
                    + " \"orientation\":\"orthogonal\"" + properties + "\n}";
            assertMended("a.tmj", map, UTF_8, "--legend", LEGEND);
        }
    }

    @Test
    void anLdtkFieldChangesForTheGameAndForTheEditorInEveryFile() throws IOException {
        String par = "{\"__identifier\": \"Par\", \"__type\": \"Int\", \"__value\": «9»2», \"realEditorValues\":"
                + " [{\"id\": \"V_Int\", \"params\": [«9»2»]}]}";
        String solution = "{\"__identifier\": \"Solution\", \"__type\": \"String\", \"__value\": «null»\"rR\"»,"
                + " \"realEditorValues\": «[]»[{ \"id\": \"V_String\", \"params\": [\"rR\"] }]»}";
        String layers = "\"layerInstances\": [{\"__identifier\": \"All\", \"__type\": \"IntGrid\", \"__cWid\": 6,"
                + " \"__cHei\": 3, \"__gridSize\": 16, \"intGridCsv\": [" + CELLS + "]}]";
        String project = "{\"jsonVersion\": \"1.5.3\", \"defs\": {\"levelFields\": [%s]},\n\"levels\": [%s]}";
        String fields = "{\"identifier\": \"A\", \"fieldInstances\": [" + par + ", " + solution + "],\n";

        assertMended("a.ldtk", project.formatted("", fields + layers + "}"), UTF_8, "--legend", LEGEND);

        Path own = save(folder.resolve("a/A.ldtkl"), side(fields + layers + "}", "$1"));
        String entry = fields + "\"layerInstances\": null, \"externalRelPath\": \"a/A.ldtkl\"}";
        assertMended("a.ldtk", project.formatted("", entry), UTF_8, "--legend", LEGEND);
        assertThat(own).hasContent(side(fields + layers + "}", "$2"));

        String bounded = project.formatted(
                "{\"identifier\": \"Par\", \"min\": 5, \"max\": null}",
                "{\"identifier\": \"A\", \"fieldInstances\": [" + side(par, "$1") + "], " + layers + "}");
        assertThat(assertMended("a.ldtk", bounded, UTF_8, "--legend", LEGEND))
                .contains("does not allow 2 in the field 'Par'", "in LDtk, add a level field");
    }

    @Test
    void aSolutionThatMissesALoweredParGivesWayWithItsCounts() throws IOException {
        assertMended(
                "a.json",
                "[{\"rows\": " + ROWS
                        + ", \"par\": «4»2», \"solution\": \"«rlrR»rR»\", \"moves\": «4»2», \"pushes\": 1}]");
        assertMended(
                "a.json",
                "[{\"rows\": " + ROWS + ", \"par\": «4»2», \"solutions\": [\"rlrR\", \"rR\"], \"moves\": 4}]");
        assertMended(
                "a.json",
                "[{\"rows\": " + ROWS
                        + ", \"solution\": {\"moves\": \"«lLL»rR»\", \"pushes\": «2»1»}, \"moveCount\": 7}]");
        assertMended("a.sok", "######\n#@ $.#\n######\nMin moves: «4»2»\nPar pushes: «3»1»\nSolution: «rlrR»rR»\n");
    }

    @Test
    void aSolutionGivesWayToOneThatMeetsAParMendedEarlier() throws IOException {
        assertMended("a.json", "[{\"rows\": " + ROWS + ", \"par\": 2, \"solution\": \"«rlrR»rR»\"}]");
        assertMended("a.sok", "######\n#@ $.#\n######\nPar: 1 move\nSolution: rlrR\n", UTF_8, "--solutions");
    }

    @Test
    void aListOfSolutionsBesideTheLevelsIsMended() throws IOException {
        assertMended(
                "a.json",
                "{\"levels\": [{\"rows\": " + ROWS + "}, {\"rows\": " + ROWS
                        + "}], \"solutions\": [\"rR\", \"«lL»rR»\"]}");
    }

    @Test
    void aTiledPropertyThatNamesAFileGetsNoMoves() throws IOException {
        String xml = "<map orientation='orthogonal' width='6' height='3' tilewidth='16' tileheight='16'><properties>"
                + "<property name='solution' type='file' value=''/></properties>"
                + "<layer name='all' width='6' height='3'><data encoding='csv'>" + CELLS + "</data></layer></map>";
        String json = "{'width':6, 'height':3, 'tilewidth':16, 'properties':[{'name':'solution', 'type':'file',"
                + " 'value':''}], 'layers':[{'type':'tilelayer', 'width':6, 'height':3, 'data':[" + CELLS + "]}]}";

        assertThat(assertMended("a.tmx", xml, UTF_8, "--legend", LEGEND)).contains("has the type file");
        assertThat(assertMended("a.tmj", json.replace('\'', '"'), UTF_8, "--legend", LEGEND))
                .contains("has the type file");
    }

    private String assertMended(String name, String marked) throws IOException {
        return assertMended(name, marked, UTF_8);
    }

    /** Gives what was told on standard error. A second run must find nothing to write. */
    private String assertMended(String name, String marked, Charset charset, String... flags) throws IOException {
        Path file = Files.write(folder.resolve(name), side(marked, "$1").getBytes(charset));
        List<Object> args = new ArrayList<>(List.of("fix", file, "--threads", 1));
        args.addAll(List.of(flags));
        Invocation ran = Invocation.of(args.toArray());
        assertThat(ran.exitCode()).as("%s%n%s", ran.err(), marked).isZero();
        assertThat(new String(Files.readAllBytes(file), charset)).as(ran.err()).isEqualTo(side(marked, "$2"));
        args.add("--check");
        assertThat(Invocation.of(args.toArray()).exitCode()).as(marked).isZero();
        return ran.err();
    }

    private static String side(String marked, String group) {
        return CHANGE.matcher(marked).replaceAll(group);
    }

    @SafeVarargs
    private static <T> T pick(Random random, T... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
