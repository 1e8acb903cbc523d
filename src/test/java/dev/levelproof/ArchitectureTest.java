package dev.levelproof;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.core.importer.Location;
import com.tngtech.archunit.junit.AnalyzeClasses;
import com.tngtech.archunit.junit.ArchTest;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.conditions.ArchConditions;
import com.tngtech.archunit.library.Architectures.LayeredArchitecture;
import dev.levelproof.judge.engine.Engines;
import dev.levelproof.level.Game;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Unit;
import dev.levelproof.level.engine.GameEngine;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;

/** Holds the table in docs/internals/architecture.md. */
@AnalyzeClasses(packages = "dev.levelproof", importOptions = ArchitectureTest.MainClasses.class)
final class ArchitectureTest {
    private static final String GENERATED = "dev.levelproof.report.html.templates..";

    /** Each game has the package of its name. */
    private static final String[] GAMES = Stream.of(Game.values())
            .map(game -> "dev.levelproof." + game.id() + "..")
            .toArray(String[]::new);

    /** {@code level} declares the games, units and kinds of solution, and these formats hold one game's levels only. */
    private static final DescribedPredicate<JavaClass> KNOWS_NO_GAME = resideOutsideOfPackages(GAMES)
            .and(resideOutsideOfPackages("dev.levelproof.level", "dev.levelproof.pack.read.onegame"))
            .and(DescribedPredicate.not(belongToAnyOf(Engines.class, GameEngine.class)));

    @ArchTest
    static final ArchRule LEVELS_FLOW_ONE_WAY = layers().whereLayer("level")
            .mayNotAccessAnyLayer()
            .whereLayer("pack")
            .mayOnlyAccessLayers("level")
            .whereLayer("certificate")
            .mayNotAccessAnyLayer()
            .whereLayer("search")
            .mayOnlyAccessLayers("level")
            .whereLayer("sokoban")
            .mayOnlyAccessLayers("level", "search", "certificate")
            .whereLayer("puzzlescript")
            .mayOnlyAccessLayers("level", "search")
            .whereLayer("bomb")
            .mayOnlyAccessLayers("level")
            .whereLayer("judge")
            .mayOnlyAccessLayers("level", "certificate", "sokoban", "bomb", "puzzlescript")
            .whereLayer("store")
            .mayOnlyAccessLayers("level", "judge")
            .whereLayer("report")
            .mayOnlyAccessLayers("level", "judge")
            .whereLayer("config")
            .mayOnlyAccessLayers("level", "pack", "judge", "report")
            .whereLayer("remote")
            .mayOnlyAccessLayers("level", "judge", "store", "report")
            .whereLayer("edit")
            .mayOnlyAccessLayers("level", "pack")
            .whereLayer("workflow")
            .mayOnlyAccessLayers("level", "certificate", "pack", "edit", "judge", "store", "report", "config")
            .whereLayer("job")
            .mayOnlyAccessLayers("level", "pack", "judge", "store", "report", "config", "remote")
            .whereLayer("api")
            .mayOnlyAccessLayers("level", "pack", "judge")
            .whereLayer("api")
            .mayNotBeAccessedByAnyLayer()
            .whereLayer("sokoban")
            .mayOnlyBeAccessedByLayers("judge")
            .whereLayer("bomb")
            .mayOnlyBeAccessedByLayers("judge")
            .whereLayer("puzzlescript")
            .mayOnlyBeAccessedByLayers("judge")
            .whereLayer("cli")
            .mayNotBeAccessedByAnyLayer();

    @ArchTest
    static final ArchRule ONLY_ENGINES_NAMES_A_GAMES_CLASSES = noClasses()
            .that(resideOutsideOfPackages(GAMES).and(DescribedPredicate.not(belongToAnyOf(Engines.class))))
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage(GAMES);

    @ArchTest
    static final ArchRule ONLY_A_GAME_NAMES_A_GAME_OR_A_UNIT = noClasses()
            .that(KNOWS_NO_GAME)
            .should()
            .accessFieldWhere(DescribedPredicate.describe(
                    "it is a constant of Game or Unit",
                    access -> belongToAnyOf(Game.class, Unit.class).test(access.getTargetOwner())));

    /** Such a class stops compiling when a kind is added. */
    @ArchTest
    static final ArchRule WHOEVER_NAMES_A_KIND_OF_SOLUTION_HANDLES_THEM_ALL = classes()
            .that(KNOWS_NO_GAME.and(DescribedPredicate.describe(
                    "name a kind of solution",
                    (JavaClass type) -> type.getDirectDependenciesFromSelf().stream()
                            .anyMatch(use -> isKindOfSolution(use.getTargetClass())))))
            .should()
            .callMethodWhere(DescribedPredicate.describe(
                    "it is Solution.match",
                    call -> call.getTargetOwner().isEquivalentTo(Solution.class)
                            && call.getName().equals("match")));

    @ArchTest
    static final ArchRule READERS_NAME_NO_GAME = noClasses()
            .that()
            .resideInAPackage("dev.levelproof.pack..")
            .and()
            .resideOutsideOfPackage("dev.levelproof.pack.read.onegame")
            .should()
            .accessTargetWhere(DescribedPredicate.describe(
                    "a game is chosen",
                    (JavaAccess<?> access) -> access.getTargetOwner().isEquivalentTo(Game.class)
                            && !access.getName().equals("id")))
            .orShould()
            .dependOnClassesThat()
            .belongToAnyOf(Solution.class, Unit.class);

    @ArchTest
    static final ArchRule READING_GOES_STEP_BY_STEP = layeredArchitecture()
            .consideringOnlyDependenciesInLayers()
            .layer("parse")
            .definedBy("dev.levelproof.pack.parse..")
            .layer("locate")
            .definedBy("dev.levelproof.pack.locate..")
            .layer("read")
            .definedBy("dev.levelproof.pack.read..")
            .layer("suggest")
            .definedBy("dev.levelproof.pack.suggest..")
            .whereLayer("parse")
            .mayNotAccessAnyLayer()
            .whereLayer("locate")
            .mayOnlyAccessLayers("parse")
            .whereLayer("suggest")
            .mayOnlyAccessLayers("parse", "locate");

    @ArchTest
    static final ArchRule THE_CHECKER_USES_NO_OTHER_CODE = classes()
            .that()
            .resideInAPackage("dev.levelproof.certificate..")
            .should()
            .onlyDependOnClassesThat()
            .resideInAnyPackage("dev.levelproof.certificate..", "java..", "org.jspecify..");

    @ArchTest
    static final ArchRule NO_SEARCH_USES_THE_CHECKER = noClasses()
            .that()
            .resideInAPackage("dev.levelproof.sokoban.*..")
            .should()
            .dependOnClassesThat()
            .resideInAPackage("dev.levelproof.certificate..");

    @ArchTest
    static final ArchRule NO_CYCLES = slices().matching("dev.levelproof.(**)")
            .should()
            .beFreeOfCycles()
            .ignoreDependency(resideInAPackage(GENERATED), DescribedPredicate.alwaysTrue());

    @ArchTest
    static final ArchRule SPRING_AND_JDBC_STAY_IN_STORE_REMOTE_AND_JOB = noClasses()
            .that()
            .resideOutsideOfPackages("dev.levelproof.store..", "dev.levelproof.remote..", "dev.levelproof.job..")
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage("org.springframework..", "java.sql..", "javax.sql..", "org.h2..", "org.flywaydb..");

    @ArchTest
    static final ArchRule PICOCLI_STAYS_IN_CLI = noClasses()
            .that()
            .resideOutsideOfPackage("dev.levelproof.cli..")
            .should()
            .dependOnClassesThat()
            .resideInAPackage("picocli..");

    /** The other libraries are optional in pom.xml, so a user of the API does not have them. */
    @ArchTest
    static final ArchRule THE_API_NEEDS_NO_OPTIONAL_LIBRARY = classes()
            .that()
            .resideInAnyPackage(Stream.of(
                            "api", "level", "certificate", "pack", "search", "sokoban", "bomb", "puzzlescript", "judge")
                    .map(name -> "dev.levelproof." + name + "..")
                    .toArray(String[]::new))
            .should()
            .onlyDependOnClassesThat()
            .resideInAnyPackage(
                    "dev.levelproof..",
                    "java..",
                    "javax.xml..",
                    "org.jspecify..",
                    "org.apache.commons.compress..",
                    "org.apache.commons.csv..",
                    "org.apache.commons.io..",
                    "org.apache.tika..",
                    "org.snakeyaml.engine..",
                    "tools.jackson..");

    @ArchTest
    static final ArchRule EVERY_PACKAGE_IS_CHECKED_FOR_NULLS = classes()
            .that()
            .resideOutsideOfPackage(GENERATED)
            .should(ArchConditions.be(DescribedPredicate.describe(
                    "in a @NullMarked package",
                    (JavaClass type) -> type.getPackage().isAnnotatedWith(NullMarked.class))));

    private ArchitectureTest() {}

    /** A nested class goes by the name of the one around it, so only top-level classes count. */
    @ArchTest
    static void noTwoClassesShareAName(JavaClasses all) {
        assertThat(all.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info")))
                .isNotEmpty()
                .doesNotHaveDuplicates();
    }

    private static boolean isKindOfSolution(JavaClass type) {
        return type.getEnclosingClass()
                .filter(outer -> outer.isEquivalentTo(Solution.class))
                .isPresent();
    }

    /** Leaves the tests out, wherever a build or an IDE has put them. */
    static final class MainClasses implements ImportOption {
        private static final String TESTS = ArchitectureTest.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .getPath();

        @Override
        public boolean includes(Location location) {
            return !location.contains(TESTS);
        }
    }

    private static LayeredArchitecture layers() {
        LayeredArchitecture layers = layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .ensureAllClassesAreContainedInArchitecture();
        for (String name : List.of(
                "level",
                "certificate",
                "pack",
                "search",
                "sokoban",
                "bomb",
                "puzzlescript",
                "judge",
                "store",
                "report",
                "config",
                "remote",
                "edit",
                "workflow",
                "api",
                "job",
                "cli")) {
            layers = layers.layer(name).definedBy("dev.levelproof." + name + "..");
        }
        return layers;
    }
}
