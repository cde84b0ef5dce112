package dev.ripple.signals.project;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.ripple.signals.Signal;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LayeringTest {
    private static final JavaClasses MAIN = new ClassFileImporter()
            .importUrl(Signal.class.getProtectionDomain().getCodeSource().getLocation());

    @Test
    void packagesFormNoCycle() {
        slices().matching("dev.ripple.(**)").should().beFreeOfCycles().check(MAIN);
    }

    @Test
    void theEngineDependsOnlyOnTheJdk() {
        mayUseOnly(List.of("engine"), List.of());
        mayUseOnly(List.of("collections.persistent"), List.of("engine"));
    }

    @Test
    void theVocabularyDependsOnlyOnTheEngine() {
        mayUseOnly(List.of(""), List.of("engine"));
    }

    @Test
    void eventsCollectionsAndTimeKnowNothingAboveThem() {
        mayUseOnly(
                List.of("events", "collections", "time", "internal"), List.of("", "engine", "collections.persistent"));
    }

    /** The packages may use each other, those {@code below} and the JDK. */
    private static void mayUseOnly(List<String> packages, List<String> below) {
        Stream<String> own = Stream.concat(packages.stream(), below.stream()).map(LayeringTest::fullName);
        classes()
                .that()
                .resideInAnyPackage(
                        packages.stream().map(LayeringTest::fullName).toArray(String[]::new))
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(Stream.concat(own, Stream.of("java..", "org.jspecify..", ""))
                        .toArray(String[]::new))
                .check(MAIN);
    }

    private static String fullName(String subpackage) {
        return subpackage.isEmpty() ? "dev.ripple.signals" : "dev.ripple.signals." + subpackage;
    }
}
