package dev.ripple.signals.project;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.ripple.signals.Signal;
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
        classes()
                .that()
                .resideInAPackage("dev.ripple.signals")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("dev.ripple.signals", "dev.ripple.signals.engine", "java..", "org.jspecify..", "")
                .check(MAIN);
    }
}
